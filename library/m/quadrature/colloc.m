function [points, first, second, weights] = colloc (n, varargin)
  % [points, first, second, weights] = colloc (n)
  % [points, first, second, weights] = colloc (n, "left", "right")
  %
  % The n Gauss points on [0, 1], with the ends that are named, and for them the
  % matrices of first and second derivatives and the weights of integration.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  elseif (! (isscalar (n) && n >= 0 && n < Inf))
    error ("colloc: N must be a non-negative integer");
  end
  left = strcmpi (varargin, "left") | strcmpi (varargin, "l");
  right = strcmpi (varargin, "right") | strcmpi (varargin, "r");
  if (! all (left | right))
    error ('colloc: the options are "left" and "right"');
  end
  n = round (n);
  points = [zeros(any (left), 1); gauss_rule(n); ones(any (right), 1)];
  count = numel (points);
  if (count == 0)
    error ("colloc: there must be at least one point");
  end

  gaps = points - points' + eye (count);
  products = prod (gaps, 2);
  first = products ./ products' ./ gaps - eye (count);
  first -= diag (sum (first, 2));
  second = first * first;

  % The weights integrate each Legendre polynomial of a low enough degree exactly.
  basis = ones (count);
  for degree = 1:count - 1
    basis(degree+1,:) = legendre (degree, 2 * points' - 1)(1,:);
  end
  weights = basis \ eye (count, 1);
end

function points = gauss_rule (n)
  coupling = 1 ./ sqrt (4 - (1:n-1) .^ -2);
  jacobi = (diag (coupling, 1) + diag (coupling, -1))(1:n,1:n);
  points = (eig (jacobi)(:) + 1) / 2;
end
