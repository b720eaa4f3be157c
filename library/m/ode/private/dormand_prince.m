function [y_new, deviation, k7, curve] = dormand_prince (f, t, y, k1, h)
  % [y_new, deviation, slope, curve] = dormand_prince (f, t, y, slope, h)
  %
  % A step of the Dormand-Prince 5(4) pair, with its error estimate, the slope at
  % its end and Shampine's quartic through it.

  k2 = slope_at (f, t + h / 5, y + (h / 5) * k1);
  k3 = slope_at (f, t + 3/10 * h, y + h * (3/40 * k1 + 9/40 * k2));
  k4 = slope_at (f, t + 4/5 * h, y + h * (44/45 * k1 - 56/15 * k2 + 32/9 * k3));
  k5 = slope_at (f, t + 8/9 * h, y + h * (19372/6561 * k1 - 25360/2187 * k2 + 64448/6561 * k3 - 212/729 * k4));
  k6 = slope_at (f, t + h, y + h * (9017/3168 * k1 - 355/33 * k2 + 46732/5247 * k3 + 49/176 * k4 - 5103/18656 * k5));
  mean_slope = 35/384 * k1 + 500/1113 * k3 + 125/192 * k4 - 2187/6784 * k5 + 11/84 * k6;
  y_new = y + h * mean_slope;
  k7 = slope_at (f, t + h, y_new);
  deviation = h * (71/57600 * k1 - 71/16695 * k3 + 71/1920 * k4 - 17253/339200 * k5 + 22/525 * k6 - k7 / 40);

  half_slope = (6025192743/30085553152 * k1 + 51252292925/65400821598 * k3 - 2691868925/45128329728 * k4
                + 187940372067/1594534317056 * k5 - 1776094331/19743644256 * k6 + 11237099/235043384 * k7);
  curve = [k1, half_slope, mean_slope, k7] * (h * [1, -4, 5, -2; 0, 8, -16, 8; 0, -5, 14, -8; 0, 1, -3, 2]);
end
