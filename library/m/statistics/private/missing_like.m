function y = missing_like (x, varargin)
  % y = missing_like (x, ...)
  %
  % NaN in the shape of x: single if any argument is.

  is_single = any (cellfun ("isclass", [{x}, varargin], "single"));
  y = NaN (size (x), merge (is_single, "single", "double"));
end
