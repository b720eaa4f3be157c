% hist (y)
% hist (y, bins, total)
% hist (..., name, value, ...)
% [counts, centres] = hist (...)
%
% Count the values in each column of y by bins, and draw them if there is no output.  bins
% is their number (by default 10) or their centres; the counts are scaled to add up to total.
function [counts, centres] = hist (varargin)
  [ax, data, rest] = split_data ("hist", varargin, 1:3);
  y = data{1};
  if (~isreal (y))
    error ("hist: Y must be real-valued");
  end
  is_vector = isvector (y);
  if (is_vector)
    y = y(:);
  end
  places = bin_centres (y(isfinite (y)), [data(2:end), {10}]{1});
  borders = (places(1:end-1) + places(2:end)) / 2;
  % A value on a border belongs to the bin below it.
  bin = numel (places) - lookup (-flipud (borders), -y);
  column = (1:columns (y)) + zeros (size (y));
  known = ~isnan (y);
  tally = accumarray ([bin(known)(:), column(known)(:)], 1, [numel(places), columns(y)]);
  if (numel (data) == 3)
    tally .*= data{3}(:).' ./ sum (known, 1);
  end

  if (nargout == 0)
    [style, rest] = __take_format__ (rest);
    style(strcmp (style, "color")) = {"facecolor"};
    bar (num2cell (ax){:}, places, tally, "hist", style{:}, rest{:});
  else
    counts = merge (is_vector, tally.', tally);
    centres = merge (is_vector, places.', places);
  end
end

function places = bin_centres (values, bins)
  if (isempty (bins))
    bins = 10;
  end
  if (~isscalar (bins))
    places = sort (bins(:));
  elseif (~isindex (bins))
    error ("hist: the number of bins must be a positive integer");
  elseif (isempty (values) || min (values) == max (values))
    places = [values(:); 0](1) + (1:bins).' - ceil (bins / 2);
  else
    places = min (values) + (max (values) - min (values)) * ((0.5:bins).' / bins);
  end
end
