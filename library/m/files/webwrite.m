% text = webwrite (url, name, value, ...)
% text = webwrite (url, body)
% text = webwrite (..., options)
%
% Post a form, or some text, with the curl program and return the reply. See also weboptions.
function text = webwrite (url, varargin)
  if nargin < 2
    print_usage ();
  end
  text = web_request ("webwrite", url, "post", varargin);
end
