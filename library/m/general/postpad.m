% y = postpad (x, len)
% y = postpad (x, len, fill, dim)
%
% Give x the length len along dim, by adding fill (zero) at the end or cutting there.
function y = postpad (x, len, varargin)
  if (nargin < 2 || nargin > 4)
    print_usage ();
  end
  y = pad_to_length ("postpad", false, x, len, varargin{:});
end
