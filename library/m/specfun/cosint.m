function y = cosint (x)
  % y = cosint (x)
  %
  % The cosine integral: minus the integral of cos (t) / t from x to infinity.

  if (nargin < 1)
    print_usage ();
  end
  y = map_elements ("cosint", @cosine_integral, x);
  % The sign of a zero chooses the side of the branch cut.
  y(x == 0 & signbit (real (x))) += 1i * pi;
  below = imag (x) == 0 & signbit (imag (x));
  y(below) = conj (y(below));
end

function ci = cosine_integral (z)
  [~, ci] = trigonometric_integrals (z);
end
