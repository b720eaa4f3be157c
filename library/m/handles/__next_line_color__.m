% rgb = __next_line_color__ (ax)
%
% Take the next colour from the colour order of axes.
function rgb = __next_line_color__ (ax = gca ())
  store = objects ();
  object = store(ax);
  index = mod (object.colororderindex - 1, rows (object.colororder)) + 1;
  rgb = object.colororder(index, :);
  object.colororderindex = index + 1;
  store(ax) = object;
end
