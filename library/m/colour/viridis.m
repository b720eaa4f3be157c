% map = viridis ()
% map = viridis (n)
%
% A colour map of n colours from violet to yellow, of evenly rising brightness.
% It interpolates samples of the public domain map by Smith, van der Walt and Firing.
function map = viridis (varargin)
  t = map_positions ("viridis", varargin{:});
  samples = [0.267, 0.0049, 0.3294; 0.2819, 0.0897, 0.4124; 0.2803, 0.1657, 0.4765;
             0.2637, 0.2376, 0.5188; 0.2374, 0.3052, 0.5419; 0.2086, 0.3678, 0.5527;
             0.1823, 0.4262, 0.5571; 0.1592, 0.4822, 0.5581; 0.1378, 0.5375, 0.5549;
             0.1211, 0.5927, 0.5446; 0.1281, 0.6477, 0.5235; 0.1807, 0.7014, 0.4882;
             0.2741, 0.752, 0.4366; 0.3952, 0.7975, 0.3678; 0.5356, 0.8358, 0.2819;
             0.6889, 0.8654, 0.1827; 0.8456, 0.8873, 0.0997; 0.9932, 0.9062, 0.1439];
  map = blend (linspace (0, 1, rows (samples)), samples, t);
end
