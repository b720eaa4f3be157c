% map = flag ()
% map = flag (n)
%
% A colour map of n colours that repeat red, white, blue and black.
function map = flag (varargin)
  [~, n] = map_positions ("flag", varargin{:});
  map = [1, 0, 0; 1, 1, 1; 0, 0, 1; 0, 0, 0](mod (0:n-1, 4) + 1, :);
end
