% w = whitening (covariance)
%
% A matrix that turns noise of this covariance into noise whose covariance is the identity.
function w = whitening (covariance)
  [vectors, values] = eig ((covariance + covariance') / 2, "vector");
  w = vectors' ./ sqrt (values);
end
