% w = whitening (covariance)
%
% A matrix that turns noise of this covariance into noise whose covariance is the identity.
function w = whitening (covariance)
  [vectors, values] = eig ((covariance + covariance') / 2, "vector");
  % A direction with no noise at all gets a weight that is large but finite.
  w = vectors' ./ sqrt (max (values, eps (class (values)) * max (values)));
end
