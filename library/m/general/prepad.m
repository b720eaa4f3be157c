% y = prepad (x, len)
% y = prepad (x, len, fill, dim)
%
% Give x the length len along dim, by adding fill (zero) at the front or cutting there.
function y = prepad (x, len, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  y = pad_to_length ("prepad", true, x, len, varargin{:});
end
