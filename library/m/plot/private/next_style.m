% pairs = next_style (ax, format)
%
% The next colour of axes, and the next line style once the colours have run out, unless the
% pairs of a format choose a colour.
function pairs = next_style (ax, format)
  pairs = {};
  if (any (strcmp (format, "color")))
    return;
  end
  styles = get (ax, "linestyleorder");
  if (~isequal (styles, "-"))
    styles = ostrsplit (strjoin (cellstr (styles)(:).', "|"), "|");
    pairs = __take_format__ (styles(mod (get (ax, "linestyleorderindex") - 1, end) + 1));
  end
  pairs(end+1:end+2) = {"color", __next_line_color__(ax)};
end
