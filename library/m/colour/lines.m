% map = lines ()
% map = lines (n)
%
% A colour map of n colours that repeat the usual colours of plotted lines.
function map = lines (varargin)
  [~, n] = map_positions ("lines", varargin{:});
  order = [0, 0.447, 0.741; 0.85, 0.325, 0.098; 0.929, 0.694, 0.125; 0.494, 0.184, 0.556;
           0.466, 0.674, 0.188; 0.301, 0.745, 0.933; 0.635, 0.078, 0.184];
  map = order(mod (0:n-1, 7) + 1, :);
end
