% values = formula_samples (f, x, ...)
%
% A function's values at the points, also if it is constant.  Those not real and finite are NaN.
function values = formula_samples (f, varargin)
  values = f (varargin{:}) + zeros (size (varargin{1}));
  values(imag (values) ~= 0 | isinf (values)) = NaN;
  values = real (values);
end
