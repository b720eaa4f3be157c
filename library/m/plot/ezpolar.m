% h = ezpolar (f)
% h = ezpolar (f, [low, high], n)
%
% Plot a radius as a function of the angle at n points, by default 500 round the circle.  See ezplot.
function varargout = ezpolar (varargin)
  call = formula_arguments ("ezpolar", varargin, 1);
  [theta, rho] = formula_curve (call, [0, 2 * pi]);
  h = polar (num2cell (call.ax){:}, theta, rho);
  title (get (h, "parent"), ["r = ", call.texts{1}]);
  varargout = {h}(1:nargout);
end
