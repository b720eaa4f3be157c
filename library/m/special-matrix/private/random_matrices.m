% makers = random_matrices ()
%
% The gallery matrices that are drawn at random: a struct of functions, by name.
function makers = random_matrices ()
  makers = struct ("cycol", @cycol, "integerdata", @integerdata, "randhess", @randhess,
                   "rando", @rando, "randsvd", @randsvd, "toeppd", @toeppd);
  makers.uniformdata = @(varargin) repeatable (@rand, @rand, [], varargin);
  makers.normaldata = @(varargin) repeatable (@randn, @randn, [], varargin);
end

function a = integerdata (range, varargin)
  a = repeatable (@rand, @(shape) randi (range, shape), range, varargin);
end

% Draw from the stream that all the arguments select, and leave the caller's as it was.
function a = repeatable (generator, draw, range, given)
  type = "double";
  if (~isempty (given) && ischar (given{end}))
    type = given{end};
    given(end) = [];
  end
  if (numel (given) < 2 || ~isscalar (given{end}) || ~isindex (given{end} + 1, 2 ^ 32))
    error ("gallery: give a size, and then a seed from 0 to 2^32-1");
  end
  shape = [given{1:end-1}];
  state = generator ("state");
  restore = onCleanup (@() generator ("state", state));
  generator ("state", [range, shape, given{end}]);
  a = cast (draw (shape), type);
end

function a = cycol (n, period = max (round (n(end) / 4), 1))
  a = randn (n(1), period)(:, mod (0:n(end)-1, period) + 1);
end

% A product of plane rotations, by the given angles or by random ones.
function h = randhess (angles)
  if (isscalar (angles))
    angles = 2 * pi * rand (angles, 1);
  end
  n = numel (angles);
  h = full (eye (n));
  h(n, n) = merge (angles(n) < 0, -1, 1);
  for k = n - 1:-1:1
    h(k:k+1, :) = [cos(angles(k)), sin(angles(k)); -sin(angles(k)), cos(angles(k))] * h(k:k+1, :);
  end
end

function a = rando (n, k = 1)
  choices = {[0, 1], [-1, 1], [-1, 0, 1]}{k};
  a = reshape (choices(randi (numel (choices), n(1), n(end))), n(1), n(end));
end

function a = randsvd (n, kappa = sqrt (1 / eps), mode = 3, varargin)
  if (~isempty (varargin))
    error ("Octave:undefined-function", "gallery: banded randsvd matrices are not supported");
  end
  count = min (n);
  along = (0:count-1) / max (count - 1, 1);
  exponents = {along > 0, along == 1, along, ...
               -log(1 - along * (1 - 1 / abs (kappa))) / log(abs (kappa)), ...
               sort([0, rand(1, count - 2), 1](1:count))}{abs(mode)};
  values = abs (kappa) .^ -exponents;
  if (mode < 0)
    values = flip (values);
  end
  left = orthonormal_columns (n(1), count);
  right = merge (kappa < 0, left, orthonormal_columns (n(end), count));
  a = left .* values * right';
end

function q = orthonormal_columns (height, width)
  [q, r] = qr (randn (height, width), 0);
  q .*= sign (diag (r)).';
end

function t = toeppd (n, m = n, weights = rand (m, 1), frequencies = rand (m, 1))
  t = toeplitz (cos (2 * pi * (0:n-1).' * frequencies(:).') * weights(:));
end
