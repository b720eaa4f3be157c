% bytes = matlab.net.base64decode (text)
%
% Decode base 64 text into a row of class uint8.
function bytes = base64decode (text)
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (text) || ~isvector (text))
    error ("base64decode: B64_STR must be a character vector");
  end
  text = regexprep (text(:).', '=?=$', "");
  [known, digits] = ismember (text, ["A":"Z", "a":"z", "0":"9", "+/"]);
  if (~all (known) || mod (numel (text), 4) == 1)
    error ("base64decode: B64_STR is not valid base 64");
  end
  groups = 64 .^ (3:-1:0) * reshape ([digits - 1, zeros(1, mod (-numel (text), 4))], 4, []);
  bytes = uint8 (mod (floor (groups ./ [65536; 256; 1]), 256));
  bytes = bytes(:).'(1:floor (numel (text) * 3 / 4));
end
