% [pixels, map, opacity] = imread (file)
% ... = imread (file, "Index", frames, "PixelRegion", {rows, columns})
%
% Read a PNG, JPEG, GIF, TIFF, BMP or PNM file: as a grey matrix, three colour planes, or indices
% into map.  The frames of a GIF, by number or "all", are stacked along the fourth dimension.  A
% region is given as [first, last] or [first, step, last].
function [pixels, map, opacity] = imread (file, varargin)
  if (nargin < 1)
    print_usage ();
  end
  if (mod (numel (varargin), 2) == 1 && ischar (varargin{1}))
    if (isempty (file_in_loadpath (tilde_expand (file))))
      file = [file, ".", varargin{1}];
    end
    varargin(1) = [];
  end
  varargin(strcmpi (varargin, "frames")) = {"index"};
  [numbers, chosen, region, ~] = parseparams (varargin, "Index", 1, "PixelRegion", {}, "Info", []);
  [frames, maps] = read_image ("imread", file);
  chosen = merge (strcmp (chosen, "all"), 1:numel (frames), [numbers, {chosen}]{1});
  if (~isindex (chosen, numel (frames)))
    error ("imread: the file has only %d frame(s)", numel (frames));
  end
  pixels = cat (4, frames{chosen});
  if (~isempty (region))
    span = @(r) r(1):merge (numel (r) == 3, r(2), 1):r(end);
    pixels = pixels(span (region{1}), span (region{2}), :, :);
  end
  map = im2double (maps{chosen(1)});
  opacity = [];
  if (columns (map) == 4)
    opacity = reshape (map(double (pixels) + 1, 4), size (pixels));
    map(:, 4) = [];
  elseif (mod (size (pixels, 3), 2) == 0)
    opacity = pixels(:, :, end);
    pixels = pixels(:, :, 1:end-1);
  end
end
