% check_dimension (caller, dim)
%
% Raise an error unless dim can name a dimension.
function check_dimension (caller, dim)
  if (~(isscalar (dim) && isreal (dim) && dim >= 1 && dim == fix (dim) && isfinite (dim)))
    error ("%s: DIM must be a positive integer", caller);
  end
end
