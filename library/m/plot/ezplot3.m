% h = ezplot3 (fx, fy, fz)
% h = ezplot3 (..., [low, high], n, "animate")
%
% Plot a parametric curve in space at n points, by default 500 from 0 to 2 pi.  See ezplot.
function varargout = ezplot3 (varargin)
  call = formula_arguments ("ezplot3", varargin, 3);
  [~, x, y, z] = formula_curve (call, [0, 2 * pi]);
  ax = newplot (call.ax);
  if (any (strcmp (call.flags, "animate")))
    comet3 (ax, x, y, z);
  end
  h = plot3 (ax, x, y, z);
  grid (ax, "on");
  formula_labels (ax, call);
  varargout = {h}(1:nargout);
end
