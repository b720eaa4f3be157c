% text = matlab.net.base64encode (bytes)
%
% Encode a string or a vector of bytes in base 64.
function text = base64encode (bytes)
  if (nargin < 1)
    print_usage ();
  elseif (~isvector (bytes) || ~(isnumeric (bytes) || ischar (bytes)))
    error ("base64encode: IN must be a numeric or character vector");
  elseif (any (bytes ~= uint8 (bytes)))
    error ("base64encode: IN must hold integers from 0 to 255");
  end
  text = base64_encode (uint8 (bytes));
end
