% [h, ax, whole, bars, bar_axes] = plotmatrix (x, y, format)
% [...] = plotmatrix (x, format)
%
% A grid of scatter plots, of each column of y against each column of x.  Without y, it is x
% against itself, with histograms on the diagonal.  whole is the invisible axes round the grid,
% which become current and so take a title and labels.
function varargout = plotmatrix (varargin)
  [whole, data, format] = split_data ("plotmatrix", varargin, 1:2);
  [x, y] = data{[1, end]};
  if (rows (x) ~= rows (y))
    error ("plotmatrix: X and Y must have the same number of rows");
  elseif (isempty (format))
    format = {"."};
  end
  whole = newplot (whole);
  set (whole, "visible", "off", "xtick", [], "ytick", []);
  frame = get (whole, "position");
  pitch = frame(3:4) ./ [columns(x), columns(y)];
  h = ax = bars = bar_axes = zeros (0, 1);
  for i = 1:columns (x)
    for j = 1:columns (y)
      panel = axes ("parent", get (whole, "parent"));
      if (isscalar (data) && i == j)
        [counts, centres] = hist (x(:, i));
        bars(end+1, 1) = bar (panel, centres, counts, 1);
        bar_axes(end+1, 1) = panel;
        set (panel, "ytick", []);
      else
        h(end+1, 1) = plot (panel, x(:, i), y(:, j), format{:});
        ax(end+1, 1) = panel;
      end
      set (panel, "position", [frame(1:2) + pitch .* [i - 1, columns(y) - j], 0.92 * pitch]);
      set (panel, {"xticklabel", "yticklabel"}([j < columns(y), i > 1]),
           {{}, {}}([j < columns(y), i > 1]));
    end
  end
  % The next plot in the axes deletes this group, and the panels go with it.
  panels = [ax; bar_axes];
  hggroup (whole, "deletefcn", @(~, ~) delete (panels(isaxes (panels))));
  axes (whole);
  varargout = {h, ax, whole, bars, bar_axes}(1:nargout);
end
