function [values, weights, cumulative] = distribution_table (caller, values, weights)
  % [values, weights, cumulative] = distribution_table (caller, values, weights)
  %
  % Check a discrete distribution. The results are columns, sorted by value,
  % with weights that sum to 1.

  if (! (isvector (values) && isvector (weights) && numel (values) == numel (weights)))
    error ("%s: the values and their probabilities must be vectors of one length", caller);
  elseif (any (isnan (values)))
    error ("%s: the values must not include NaN", caller);
  elseif (! (all (weights >= 0) && any (weights)))
    error ("%s: probabilities must be non-negative, and not all zero", caller);
  end
  [values, order] = sort (values(:));
  weights = weights(:)(order);
  cumulative = cumsum (double (weights)) / sum (double (weights));
  cumulative(end) = 1;
  weights /= sum (weights);
end
