% values = broken_line (from, ..., to)
%
% One coordinate of a line that draws a separate stroke through each set of points.
function values = broken_line (varargin)
  points = cellfun (@(v) v(:).', varargin, "UniformOutput", false);
  values = [vertcat(points{:}); NaN(size (points{1}))](:);
end
