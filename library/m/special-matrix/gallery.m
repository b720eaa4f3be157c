% [a, ...] = gallery (name, ...)
%
% A named test matrix.  Most take their order n and then optional parameters.
%
% By formula: cauchy chebspec chebvand chow circul clement compar condex dramadah fiedler
%   forsythe frank gcdmat gearmat grcar hanowa house invhess invol ipjfact jordbloc kahan kms
%   krylov lauchli lehmer lesp lotkin minij moler orthog parter pei prolate redheff riemann
%   ris smoke triw wilk
% Sparse: dorr neumann poisson toeppen tridiag wathen
% Random: cycol integerdata normaldata randhess rando randsvd toeppd uniformdata
function varargout = gallery (name, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (name))
    error ("gallery: NAME must be a string");
  end
  name = lower (name);
  for family = {formula_matrices(), sparse_matrices(), random_matrices()}
    if (isfield (family{1}, name))
      if (nargin < 2 || ~(isnumeric (varargin{1}) || islogical (varargin{1})))
        error ("gallery: the %s matrix needs a numeric argument", name);
      end
      [varargout{1:max(nargout, 1)}] = family{1}.(name) (varargin{:});
      return;
    end
  end
  error ("gallery: unknown matrix with NAME %s", name);
end
