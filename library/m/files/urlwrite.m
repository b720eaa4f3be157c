% [path, success, message] = urlwrite (url, file)
% [path, success, message] = urlwrite (url, file, method, {name, value, ...})
%
% As urlread, but the reply goes into FILE, whose full name is returned. A failure leaves an
% existing file as it was.
function [path, success, message] = urlwrite (url, file, varargin)
  if nargin != 2 && nargin != 4
    print_usage ();
  elseif ! ischar (file)
    error ("urlwrite: the name of the file must be a string");
  end
  [url, settings] = with_parameters ("urlwrite", url, varargin{:});
  file = make_absolute_filename (tilde_expand (file));
  message = download (url, settings, file);
  success = isempty (message);
  if ! success && nargout < 2
    error ("urlwrite: %s", message);
  elseif nargout > 0
    path = merge (success, file, "");
  end
end
