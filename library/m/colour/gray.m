% map = gray ()
% map = gray (n)
%
% A colour map of n colours from black to white.
function map = gray (varargin)
  t = map_positions ("gray", varargin{:});
  map = [t, t, t];
end
