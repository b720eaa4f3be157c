% by_row = check_qr (caller, q, r, orientation)
%
% Fail unless Q and R can be a full or an economy QR factorisation that allows a change of a "col"
% or a "row", and tell which of those ORIENTATION names.
function by_row = check_qr (caller, q, r, orientation)
  by_row = nargin > 3 && strcmp (orientation, "row");
  if (nargin > 3 && ~by_row && ~strcmp (orientation, "col"))
    error ('%s: ORIENT must be "col" or "row"', caller);
  elseif (~(isnumeric (q) && ismatrix (q) && isnumeric (r) && ismatrix (r)))
    error ("%s: Q and R must be numeric matrices", caller);
  elseif (columns (q) ~= rows (r) || ~(issquare (q) || (issquare (r) && rows (q) > rows (r))))
    error ("%s: the dimensions of Q and R do not match", caller);
  elseif (by_row && ~issquare (q))
    error ("%s: a change of a row needs the full factorisation", caller);
  end
end
