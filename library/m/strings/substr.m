% part = substr (text, offset)
% part = substr (text, offset, count)
%
% The COUNT characters of TEXT from position OFFSET on, or all the rest. A
% negative OFFSET counts from the end, and a negative COUNT leaves out that many
% characters at the end.
function part = substr (text, offset, count)
  if (nargin < 2)
    print_usage ();
  elseif (~ischar (text))
    error ("substr: S must be a string or a char matrix");
  elseif (~isscalar (offset) || (nargin > 2 && ~isscalar (count)))
    error ("substr: OFFSET and LEN must be scalars");
  end
  width = columns (text);
  first = offset + (offset < 0) * (width + 1);
  if (first < 1 || first > width)
    error ("substr: OFFSET %d lies outside a string of %d characters", offset, width);
  end
  if (nargin < 3)
    last = width;
  elseif (count < 0)
    last = width + count;
  else
    last = first + count - 1;
  end
  if (last > width || (last < first && count ~= 0))
    error ("substr: LEN %d does not fit between OFFSET and the end of the string", count);
  end
  part = text(:, first:last);
end
