function dim = working_dimension (caller, x, dim)
  % dim = working_dimension (caller, x)
  % dim = working_dimension (caller, x, dim)
  %
  % Check dim, or choose the first dimension of x whose length is not 1.

  if (nargin < 3)
    for dim = 1:ndims (x)
      if (size (x, dim) != 1)
        return;
      end
    end
    dim = 1;
  elseif (! (isnumeric (dim) && isscalar (dim) && dim >= 1 && dim == fix (dim) && dim < Inf))
    error ("%s: DIM must be an integer and a valid dimension", caller);
  end
end
