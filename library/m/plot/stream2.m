% paths = stream2 (x, y, u, v, sx, sy)
% paths = stream2 (u, v, sx, sy)
% paths = stream2 (..., [step, most])
%
% A cell with the vertices of the streamline from each seed, empty for one outside the grid.  The
% step is by default 0.1 of a cell, and a line has at most 10,000 vertices.
function paths = stream2 (varargin)
  paths = stream_paths ("stream2", varargin, 2);
end
