% h = hadamard (n)
%
% An n-by-n matrix of 1 and -1 with orthogonal columns, whose first row and column
% are all 1.  n is a power of two times 1, 12, 20 or 28.
function h = hadamard (n)
  if (nargin < 1)
    print_usage ();
  end
  doublings = [];
  if (isscalar (n) && isreal (n) && n >= 1 && isfinite (n))
    [fraction, exponent] = log2 (double (n) ./ [1, 12, 20, 28]);
    seed = find (fraction == 0.5 & exponent >= 1, 1);
    doublings = exponent(seed) - 1;
  end
  if (isempty (doublings))
    error ("hadamard: N must be 2^k*p, for p = 1, 12, 20 or 28");
  end

  % Paley's constructions, from the squares modulo a prime.
  switch (seed)
    case 1
      h = 1;
    case 2
      h = bordered (-character ((1:11) - (1:11).', 11) - eye (11), 1);
    case 3
      core = character ((1:19) + (1:19).', 19);
      h = bordered (core - (core == 0), 1);
    case 4
      conference = bordered (character ((1:13) - (1:13).', 13), 0);
      h = kron (conference, [1, 1; 1, -1]) + kron (eye (14), [1, -1; -1, -1]);
      h = h .* h(1, :);
      h = h .* h(:, 1);
  end
  for k = 1:doublings
    h = [h, h; h, -h];
  end
end

function signs = character (x, prime)
  x = mod (x, prime);
  signs = 2 * ismember (x, mod ((1:prime - 1) .^ 2, prime)) - (x ~= 0);
end

function m = bordered (core, corner)
  m = [corner, ones(1, rows (core)); ones(rows (core), 1), core];
end
