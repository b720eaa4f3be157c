function time_solver (name, seconds)
  % time_solver (name, seconds)
  %
  % Solve a batch of problems again and again for about that long. Print the time of
  % the first batch, which includes loading and compiling, that of the quickest, and
  % a sum of the answers.

  batch = str2func (name);
  times = [];
  while (sum (times) < seconds || numel (times) < 3)
    start = tic ();
    answer = batch ();
    times(end+1) = toc (start);
  end
  printf ("%.9f %.9f %.12g\n", times(1), min (times), answer);
end

function answer = ode45_lorenz ()
  sigma = 10;
  rho = 28;
  beta = 8 / 3;
  lorenz = @(t, y) [sigma * (y(2) - y(1)); y(1) * (rho - y(3)) - y(2); y(1) * y(2) - beta * y(3)];
  [t, y] = ode45 (lorenz, [0, 20], [1; 1; 1], odeset ("RelTol", 1e-8, "AbsTol", 1e-8));
  % Chaos magnifies rounding, so the answer is taken early.
  answer = y(find (t > 5, 1),3);
end

function answer = fzero_kepler ()
  answer = 0;
  for mean_anomaly = linspace (0.1, 3, 200)
    answer += fzero (@(x) x - 0.7 * sin (x) - mean_anomaly, [0, pi]);
  end
end

function answer = quadgk_damped_wave ()
  answer = 0;
  for frequency = linspace (1, 10, 200)
    answer += quadgk (@(x) exp (-x) .* cos (frequency * x), 0, 5);
  end
end
