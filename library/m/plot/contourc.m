% [c, levels] = contourc (z)
% [c, levels] = contourc (x, y, z, levels)
%
% The lines along which z has given levels, or n evenly spaced ones.  Each line in c is a
% column [level; count], followed by count columns [x; y].
function [c, levels] = contourc (varargin)
  [~, data] = split_data ("contourc", varargin, 1:4);
  [x, y, z, levels] = contour_grid ("contourc", data);
  pieces = {};
  for k = 1:numel (levels)
    headed = @(curve) [[levels(k); columns(curve)], curve];
    pieces = [pieces, cellfun(headed, level_curves (x, y, z, levels(k)), "UniformOutput", false)];
  end
  c = [zeros(2, 0), pieces{:}];
end
