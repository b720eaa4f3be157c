% [pieces, drawn] = painted_shapes (shape, values, fill, stroke, extra)
%
% An SVG element for each row of values that is finite, from a template that opens it.  A
% colour is "none", one row for all, or a row for each.  drawn says which rows were used.
function [pieces, drawn] = painted_shapes (shape, values, fill, stroke, extra)
  for pair = {"fill", "stroke"; fill, stroke}
    [name, colour] = pair{:};
    if (ischar (colour) || rows (colour) ~= rows (values))
      shape = sprintf ('%s %s="%s"', shape, name, paint (colour(1:min (1, end), :)));
    else
      shape = [shape, " ", name, '="#%06x"'];
      values = [values, round(255 * colour) * [65536; 256; 1]];
    end
  end
  drawn = all (isfinite (values), 2);
  pieces = cell (0, 1);
  if (any (drawn))
    text = sprintf ([shape, " ", extra, "/>\n"], values(drawn, :).');
    ends = find (text == "\n");
    pieces = cellslices (text, [1, ends(1:end-1) + 1], ends, 2).';
  end
end
