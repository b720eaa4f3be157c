% comet_trail (h, delay)
%
% Reveal a line point by point behind a marker, with delay seconds for each: by default 5 in all.
function comet_trail (h, delay)
  names = {"xdata", "ydata", "zdata"};
  points = vertcat (cellfun (@(x) x(:).', get (h, names), "UniformOutput", false){:});
  names = names(1:rows (points));
  count = columns (points);
  delay = [delay, 5 / count](1);
  ax = get (h, "parent");
  axis (ax, axis (ax));
  head = line (ax, "color", get (h, "color"), "marker", "o");
  start = tic ();
  for k = 1:count
    % Frames that are already late are dropped, so that a long line takes no longer.
    if (k == count || toc (start) < k * delay)
      set (h, names, num2cell (points(:, 1:k), 2).');
      set (head, names, num2cell (points(:, k)).');
      drawnow ();
      pause (max (k * delay - toc (start), 0));
    end
  end
end
