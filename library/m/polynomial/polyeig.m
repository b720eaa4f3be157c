function [v, z] = polyeig (varargin)
  % z = polyeig (C0, C1, ..., Cl)
  % [v, z] = polyeig (C0, C1, ..., Cl)
  %
  % Solve (C0 + z * C1 + ... + z^l * Cl) * v = 0 for square matrices of one size.

  if (nargin < 1)
    print_usage ();
  elseif (! (issquare (varargin{1}) && size_equal (varargin{:})))
    error ("polyeig: the coefficients must be square matrices of one size");
  end
  n = rows (varargin{1});
  if (nargin == 1)
    v = z = [];
    return;
  end

  % The unknown of the linear problem stacks v, z * v, z^2 * v and so on.
  lower_size = n * (nargin - 2);
  A = [zeros(lower_size, n), eye(lower_size); -[varargin{1:end-1}]];
  B = blkdiag (eye (lower_size), varargin{end});
  if (nargout < 2)
    v = eig (A, B);
  else
    [v, z] = eig (A, B);
    z = diag (z);
    v = v(1:n,:) ./ max (v(1:n,:), [], 1);
  end
end
