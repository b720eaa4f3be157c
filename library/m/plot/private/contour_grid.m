% [x, y, z, levels] = contour_grid (caller, data)
%
% The grid, as three matrices, and the levels that the arrays of a contour call describe.
function [x, y, z, levels] = contour_grid (caller, data)
  if (numel (data) < 3)
    data = [{1:columns(data{1}), 1:rows(data{1})}, data];
  end
  [x, y, z, levels] = [data, {10}]{1:4};
  if (isvector (x) && isvector (y))
    [x, y] = meshgrid (x, y);
  end
  if (~size_equal (x, y, z) || ~ismatrix (z) || any (size (z) < 2) || ~isreal (z))
    error ("%s: Z must be a real matrix of at least 2 by 2, and X and Y must match it", caller);
  elseif (isscalar (levels))
    known = z(isfinite (z));
    levels = linspace (min ([known; Inf]), max ([known; -Inf]), levels + 2)(2:end-1);
  end
  levels = unique (levels(isfinite (levels)))(:).';
end
