function [dims, omit_nan, type] = reduction_options (caller, x, options)
  % [dims, omit_nan, type] = reduction_options (caller, x, options)
  %
  % Read the trailing arguments of a reduction: dimensions or "all", a NaN
  % flag and, if the caller asks for it, an output type.

  dims = [];
  nan_flag = "";
  type = "";
  for k = 1:numel (options)
    option = options{k};
    if (! ischar (option))
      if (k > 1)
        error ("Octave:invalid-fun-call", "Invalid call to %s: DIM must come before the flags", caller);
      elseif (! (isnumeric (option) && isvector (option) && ! isempty (option)
                 && all (option >= 1 & option == fix (option) & option < Inf)))
        error ("%s: DIM must be a positive integer or a vector of them", caller);
      elseif (! isscalar (option) && any (diff (sort (option)) == 0))
        error ("%s: VECDIM must not repeat a dimension", caller);
      end
      dims = double (option(:).');
    elseif (strcmpi (option, "all") && isempty (dims))
      dims = 1:ndims (x);
    elseif (any (strcmpi (option, {"omitnan", "includenan"})) && isempty (nan_flag))
      nan_flag = option;
    elseif (any (strcmpi (option, {"default", "double", "native"})) && isempty (type) && nargout > 2)
      type = lower (option);
    else
      error ("Octave:invalid-fun-call", "Invalid call to %s: unknown or repeated option '%s'", caller, option);
    end
  end

  omit_nan = strcmpi (nan_flag, "omitnan");
  if (isempty (dims) && size_equal (x, []))
    dims = [1, 2];
  elseif (isempty (dims))
    dims = working_dimension (caller, x);
  end
end
