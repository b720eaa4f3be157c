% text = webread (url, name, value, ...)
% text = webread (..., options)
%
% Fetch a URL with the curl program. Names and values join its query. See also weboptions.
function text = webread (url, varargin)
  if nargin < 1
    print_usage ();
  end
  text = web_request ("webread", url, "get", varargin);
end
