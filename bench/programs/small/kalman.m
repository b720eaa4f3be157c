% n steps of a Kalman filter that tracks a point in the plane from noisy positions.
function result = kalman(n)
  dt = 0.1;
  F = [1 0 dt 0; 0 1 0 dt; 0 0 1 0; 0 0 0 1];
  H = [1 0 0 0; 0 1 0 0];
  Q = 0.01 * eye(4);
  R = [0.25 0.05; 0.05 0.25];
  x = zeros(4, 1);
  P = eye(4);
  state = 1;
  result = 0;
  for k = 1:n
    state = mod(state * 16807, 2147483647);
    noise = state / 2147483647 - 0.5;
    z = [0.01 * k + noise; 3 - noise * noise];
    x = F * x;
    P = F * P * F' + Q;
    S = H * P * H' + R;
    K = P * H' * ([S(2, 2), -S(1, 2); -S(2, 1), S(1, 1)] / (S(1, 1) * S(2, 2) - S(1, 2) * S(2, 1)));
    x = x + K * (z - H * x);
    P = (eye(4) - K * H) * P;
    result += norm(x(3:4));
  end
end
