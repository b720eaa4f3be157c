% comet3 (z)
% comet3 (x, y, z, delay)
%
% Animate a point that draws a curve in space.  See comet.
function comet3 (varargin)
  [ax, data] = split_data ("comet3", varargin, [1, 3, 4]);
  if (isscalar (data))
    data = [repmat({1:numel(data{1})}, 1, 2), data];
  end
  comet_trail (plot3 (num2cell (ax){:}, data{1}(:), data{2}(:), data{3}(:)), [data{4:end}]);
end
