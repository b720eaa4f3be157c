function [result_class, x, a, b] = beta_arguments (caller, x, a, b)
  % [result_class, x, a, b] = beta_arguments (caller, x, a, b)
  %
  % Check the arguments of betainc or betaincinv, and expand them to one size.

  [result_class, x, a, b] = common_arguments (caller, x, a, b);
  if (any (x(:) < 0 | x(:) > 1))
    error ("%s: the first argument must be in the range [0, 1]", caller);
  elseif (any (a(:) <= 0 | b(:) <= 0))
    error ("%s: A and B must be strictly positive", caller);
  end
end
