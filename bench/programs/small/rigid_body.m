% n steps of a damped, driven rigid body: Euler's equations, and its attitude by Rodrigues' formula.
function result = rigid_body(n)
  inertia = [1; 2; 3];
  torque = [0.1; 0.2; 0.9];
  w = [1; 0.1; 0.5];
  R = [1 0 0; 0 1 0; 0 0 1];
  dt = 1e-3;
  result = 0;
  for k = 1:n
    w = w + dt * (cross(inertia .* w, w) + torque - 0.5 * w) ./ inertia;
    angle = norm(w) * dt;
    u = w / norm(w);
    K = [0, -u(3), u(2); u(3), 0, -u(1); -u(2), u(1), 0];
    R = R * (eye(3) + sin(angle) * K + (1 - cos(angle)) * K * K);
    tip = R * [0; 0; 1];
    result += dt * (2 + tip' * w);
  end
end
