function require_numeric (caller, x)
  % require_numeric (caller, x)
  %
  % Raise an error unless x is numeric or logical.

  if (! (isnumeric (x) || islogical (x)))
    error ("%s: X must be a numeric or logical array", caller);
  end
end
