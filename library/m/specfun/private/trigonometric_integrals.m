function [si, ci] = trigonometric_integrals (z)
  % [si, ci] = trigonometric_integrals (z)
  %
  % The sine and cosine integrals of a column.

  is_left = real (z) < 0;
  is_below = imag (z) < 0;
  [si, ci] = in_first_quadrant (complex (abs (real (z)), abs (imag (z)))(:));
  si(is_left) = -conj (si(is_left));
  ci(is_left) = conj (ci(is_left)) + 1i * pi;
  si(is_below) = conj (si(is_below));
  ci(is_below) = conj (ci(is_below));
  si(z == 0) = z(z == 0);
end

function [si, ci] = in_first_quadrant (z)
  si = ci = zeros (size (z));
  is_near = abs (z) <= 2;
  [si(is_near), ci(is_near)] = series (z(is_near));

  is_rightmost = z == Inf;
  is_topmost = z == complex (0, Inf);
  is_far = ! (is_near | is_rightmost | is_topmost);
  far = z(is_far);
  ahead = exponential_integral (1i * far);
  behind = conj (ahead);
  is_complex = imag (far) != 0;
  behind(is_complex) = exponential_integral (-1i * far(is_complex));
  si(is_far) = (ahead - behind) * -0.5i + pi / 2;
  ci(is_far) = -(ahead + behind) / 2;

  si(is_rightmost) = pi / 2;
  si(is_topmost) = complex (0, Inf);
  ci(is_topmost) = complex (Inf, pi / 2);
end

function [si, ci] = series (z)
  square = -z .* z;
  si = ci = 0;
  for k = 28:-2:2
    si = square / (k * (k + 1)) .* (1 / (k + 1) + si);
    ci = square / (k * (k - 1)) .* (1 / k + ci);
  end
  si = z .* (1 + si);
  ci += 0.57721566490153286 + log (z);
end
