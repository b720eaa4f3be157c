% h = ezplot (f)
% h = ezplot (fx, fy)
% h = ezplot (..., [low, high], n)
%
% Plot a function at n points, by default 500 from -2 pi to 2 pi.  It is a handle or a formula such
% as "x^2 - 1".  One of two variables gives the curve on which it is zero, within limits that may
% be [left, right, bottom, top].  Two functions give a parametric curve.
function varargout = ezplot (varargin)
  call = formula_arguments ("ezplot", varargin, 1:2);
  if (numel (call.functions) == 2)
    [~, x, y] = formula_curve (call, [-2, 2] * pi);
    ax = newplot (call.ax);
    h = plot (ax, x, y);
    axis (ax, "equal");
  elseif (numel (call.variables) > 1)
    [x, y, z] = formula_grid ("ezplot", call);
    ax = begin_plot (call.ax);
    h = zero_curves (ax, contourc (x(1, :), y(:, 1), z, [0, 0]));
    axis (ax, [x([1, end]), y([1, end])]);
    call.texts{1} = [call.texts{1}, " = 0"];
  else
    [x, y] = formula_curve (call, [-2, 2] * pi);
    [y, limits] = without_poles (y);
    ax = newplot (call.ax);
    h = plot (ax, x, y);
    axis (ax, [x([1, end]), limits]);
  end
  formula_labels (ax, call);
  varargout = {h}(1:nargout);
end

function h = zero_curves (ax, curves)
  h = zeros (0, 1);
  colour = __next_line_color__ (ax);
  while (~isempty (curves))
    last = 1 + curves(2, 1);
    h(end+1, 1) = line (ax, curves(1, 2:last), curves(2, 2:last), "color", colour);
    curves(:, 1:last) = [];
  end
end

% A pole would flatten the rest of the curve, so the limits leave out values far from the bulk, and
% the line is broken where it jumps from beyond one limit to beyond the other.
function [y, limits] = without_poles (y)
  sorted = sort (y(~isnan (y)));
  limits = [];
  if (isempty (sorted) || sorted(1) == sorted(end))
    return;
  end
  bulk = sorted(ceil ([1, 7] / 8 * end));
  limits = sorted([1, end]);
  reach = bulk + [-1, 1] * diff (bulk);
  is_far = abs (limits - bulk) > 8 * diff (bulk) & diff (bulk) > 0;
  limits(is_far) = reach(is_far);
  side = (y > limits(2)) - (y < limits(1));
  y([false, abs(diff (side)) == 2]) = NaN;
  limits += [-0.1, 0.1] * diff (limits);
end
