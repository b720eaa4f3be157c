% paths = stream3 (x, y, z, u, v, w, sx, sy, sz)
% paths = stream3 (u, v, w, sx, sy, sz)
% paths = stream3 (..., [step, most])
%
% The streamlines of a field in space.  See stream2.
function paths = stream3 (varargin)
  paths = stream_paths ("stream3", varargin, 3);
end
