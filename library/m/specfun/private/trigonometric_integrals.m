function [si, ci] = trigonometric_integrals (z)
  % [si, ci] = trigonometric_integrals (z)
  %
  % The sine and cosine integrals of a scalar.

  if (imag (z) < 0)
    [si, ci] = trigonometric_integrals (conj (z));
    si = conj (si);
    ci = conj (ci);
  elseif (real (z) < 0)
    [si, ci] = trigonometric_integrals (-z);
    si = -si;
    ci += 1i * pi;
  elseif (abs (z) <= 2)
    si = ci = 0;
    for k = 28:-2:2
      si = -z * z / (k * (k + 1)) * (1 / (k + 1) + si);
      ci = -z * z / (k * (k - 1)) * (1 / k + ci);
    end
    si = z * (1 + si);
    ci += 0.57721566490153286 + log (z);
  elseif (z == Inf)
    si = pi / 2;
    ci = 0;
  elseif (z == complex (0, Inf))
    si = z;
    ci = complex (Inf, pi / 2);
  else
    ahead = exponential_integral (1i * z);
    behind = merge (isreal (z), conj (ahead), exponential_integral (-1i * z));
    si = (ahead - behind) * -0.5i + pi / 2;
    ci = -(ahead + behind) / 2;
  end
end
