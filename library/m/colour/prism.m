% map = prism ()
% map = prism (n)
%
% A colour map of n colours that repeat the six of a spectrum.
function map = prism (varargin)
  [~, n] = map_positions ("prism", varargin{:});
  map = [1, 0, 0; 1, 0.5, 0; 1, 1, 0; 0, 1, 0; 0, 0, 1; 2 / 3, 0, 1](mod (0:n-1, 6) + 1, :);
end
