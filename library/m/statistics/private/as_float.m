function x = as_float (caller, x)
  % x = as_float (caller, x)
  %
  % Convert integer and logical data to double, and reject what is not a number.

  if (! isfloat (x))
    require_numeric (caller, x);
    x = double (x);
  end
end
