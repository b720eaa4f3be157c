% makers = sparse_matrices ()
%
% The sparse gallery matrices: a struct of functions, by name.
function makers = sparse_matrices ()
  makers = struct ("dorr", @dorr, "neumann", @neumann, "toeppen", @toeppen, "tridiag", @tridiag,
                   "wathen", @wathen, "poisson", @(n) grid_operator (tridiag (n), tridiag (n)));
end

function a = tridiag (varargin)
  if (nargin == 1)
    a = tridiag (varargin{1}, -1, 2, -1);
  elseif (nargin == 4)
    a = banded_toeplitz (varargin{1}, [varargin{2:4}]);
  elseif (nargin == 3 && isequal (cellfun ("numel", varargin) - numel (varargin{2}), [-1, 0, -1]))
    [below, middle, above] = varargin{:};
    n = numel (middle);
    a = sparse ([2:n, 1:n, 1:n-1], [1:n-1, 1:n, 2:n], [below(:); middle(:); above(:)]);
  else
    error ("gallery: the tridiag matrix needs N, three diagonals, or N and three values");
  end
end

function a = banded_toeplitz (n, values)
  reach = (numel (values) - 1) / 2;
  a = spdiags (repmat (values, n, 1), -reach:reach, n, n);
end

function p = toeppen (n, a = 1, b = -10, c = 0, d = 10, e = 1)
  p = banded_toeplitz (n, [a, b, c, d, e]);
end

function a = grid_operator (outer, inner)
  a = kron (outer, speye (rows (inner))) + kron (speye (rows (outer)), inner);
end

function [below, middle, above] = dorr (n, theta = 0.01)
  diffusion = theta * (n + 1) ^ 2;
  drift = (n + 1) / 2 - (1:n).';
  below = -diffusion + min (drift, 0);
  above = -diffusion - max (drift, 0);
  middle = -(below + above);
  below(1) = [];
  above(n) = [];
  if (nargout <= 1)
    below = tridiag (below, middle, above);
  end
end

function [a, t] = neumann (n)
  if (isscalar (n))
    n = sqrt (n);
  end
  if (~isindex (n) || any (n < 2))
    error ("gallery: N must be a perfect square, or two lengths, for the neumann matrix");
  end
  t = reflecting_difference (n(1));
  a = grid_operator (t, reflecting_difference (n(end)));
end

function t = reflecting_difference (n)
  t = tridiag (n);
  t(1, 2) = t(n, n - 1) = -2;
end

% The mass matrix of a grid of eight-node elements, each with a random density.
function a = wathen (nx, ny, scaled = false)
  % The nodes of an element, row by row: three, two and three.
  element = [ 6, -6,  2, -6, -8,  2, -8,  3; -6, 32, -6, 20, 20, -8, 16, -8;
              2, -6,  6, -8, -6,  3, -8,  2; -6, 20, -8, 32, 16, -6, 20, -8;
             -8, 20, -6, 16, 32, -8, 20, -6;  2, -8,  3, -6, -8,  6, -6,  2;
             -8, 16, -8, 20, 20, -6, 32, -6;  3, -8,  2, -8, -6,  2, -6,  6] / 45;
  [across, up] = ndgrid (0:nx-1, 0:ny-1);
  stride = 3 * nx + 2;
  corner = stride * up(:).' + 2 * across(:).';
  nodes = [corner + (1:3).'; corner - across(:).' + 2 * nx + (2:3).'; corner + stride + (1:3).'];
  a = sparse (repmat (nodes, 8, 1), repelem (nodes, 8, 1), element(:) * (100 * rand (1, nx * ny)));
  if (scaled)
    a = diag (full (diag (a))) \ a;
  end
end
