% rgb = mapped_colours (values, mapping, ax)
%
% Rows of red, green and blue for a column of values, through the colour map of axes.  NaN
% stays NaN, and rows that are colours already are only scaled.
function rgb = mapped_colours (values, mapping, ax)
  if (columns (values) == 3)
    rgb = min (max (im2double (values), 0), 1);
    return;
  end
  count = rows (ax.colormap);
  if (strcmp (mapping, "scaled"))
    index = 1 + count * (double (values) - ax.clim(1)) / diff (ax.clim);
  else
    index = double (values) + ~isfloat (values);
  end
  rgb = ax.colormap(min (max (floor (index), 1), count), :);
  rgb(isnan (values), :) = NaN;
end
