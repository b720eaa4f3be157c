% comet (y)
% comet (x, y, delay)
%
% Animate a point that draws a curve, with delay seconds for each step: by default 5 in all.
function comet (varargin)
  [ax, data] = split_data ("comet", varargin, 1:3);
  coordinates = cellfun (@vec, data(1:min (end, 2)), "UniformOutput", false);
  comet_trail (plot (num2cell (ax){:}, coordinates{:}, "marker", "none"), [data{3:end}]);
end
