% h = slice (x, y, z, v, sx, sy, sz)
% h = slice (v, sx, sy, sz)
% h = slice (..., method)
%
% Colour planes through a volume by its values.  The vectors sx, sy and sz say where they cross
% each axis; three matrices give one surface instead.  For method, see interp3.
function varargout = slice (varargin)
  [ax, data, method] = split_data ("slice", varargin, [4, 7]);
  [v, places] = deal (data{end-3}, data(end-2:end));
  if (ndims (v) ~= 3)
    error ("slice: V must be a 3-D array");
  end
  grid = volume_grid ("slice", data(1:end-4), v);
  if (all (cellfun (@(s) isvector (s) || isempty (s), places)))
    sheets = planes (grid, places);
  elseif (size_equal (places{:}))
    sheets = {places};
  else
    error ("slice: SX, SY and SZ must be vectors, or matrices of one size");
  end
  ax = begin_plot (ax, space_view (3){:});
  h = zeros (numel (sheets), 1);
  for k = 1:numel (h)
    h(k) = surface (ax, sheets{k}{:}, interp3 (grid{:}, v, sheets{k}{:}, method{:}));
  end
  varargout = {h}(1:nargout);
end

function sheets = planes (grid, places)
  sheets = {};
  for k = 1:3
    for place = places{k}(:).'
      sheet = grid;
      sheet{k} = place;
      [sheet{:}] = meshgrid (sheet{:});
      sheets{end+1} = cellfun (@squeeze, sheet, "UniformOutput", false);
    end
  end
end
