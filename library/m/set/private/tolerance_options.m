% options = tolerance_options (caller, x, given)
%
% Parse the optional tolerance and the name-value pairs of uniquetol and ismembertol.
% The matrix x holds all the data.  The result has the fields by_rows, all_indices
% and reach: the largest difference that counts as equal, for each column compared.
function options = tolerance_options (caller, x, given)
  tolerance = merge (isa (x, "single"), 1e-6, 1e-12);
  if (~isempty (given) && ~ischar (given{1}))
    tolerance = given{1};
    given(1) = [];
    if (~(isfloat (tolerance) && isreal (tolerance) && isscalar (tolerance)))
      error ("%s: TOL must be a real floating point scalar", caller);
    end
  end
  if (mod (numel (given), 2) ~= 0 || ~iscellstr (given(1:2:end)))
    error ("%s: options must be pairs of a name and a value", caller);
  end

  options = struct ("by_rows", false, "all_indices", false);
  scale = [];
  for k = 1:2:numel (given)
    value = given{k + 1};
    switch (lower (given{k}))
      case "byrows"
        options.by_rows = logical (value);
      case "outputallindices"
        options.all_indices = logical (value);
      case "datascale"
        if (~(isfloat (value) && isreal (value) && isvector (value) && all (value >= 0)))
          error ("%s: DataScale must be a non-negative floating point scalar or vector", caller);
        end
        scale = value(:).';
      otherwise
        error ("%s: invalid property '%s'", caller, given{k});
    end
  end

  if (~options.by_rows)
    x = x(:);
  elseif (ndims (x) > 2)
    error ('%s: "ByRows" needs 2-D data', caller);
  end
  if (isempty (scale))
    x(~isfinite (x)) = 0;
    scale = max (abs (x), [], 1);
  elseif (~isscalar (scale) && numel (scale) ~= columns (x))
    error ("%s: DataScale must have one value, or one for each column", caller);
  end
  options.reach = tolerance * scale;
end
