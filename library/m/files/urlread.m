% [text, success, message] = urlread (url)
% [text, success, message] = urlread (url, method, {name, value, ...})
%
% Fetch a URL with the curl program, sending any parameters by the METHOD "get" or "post".
% A failure is an error unless SUCCESS is taken.
function [text, success, message] = urlread (url, varargin)
  if nargin != 1 && nargin != 3
    print_usage ();
  end
  [url, settings] = with_parameters ("urlread", url, varargin{:});
  [text, message] = download_text (url, settings);
  success = isempty (message);
  if ! success && nargout < 2
    error ("urlread: %s", message);
  end
end
