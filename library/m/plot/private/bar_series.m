% results = bar_series (caller, args, count)
%
% Draw bar or barh, unless a count of two results asks for the corners of the bars.
function results = bar_series (caller, args, count)
  [ax, data, rest] = split_data (caller, args, 1:3);
  [stacked, rest] = take_flag (rest, "stacked");
  [touching, rest] = take_flag (rest, {"hist", "histc"});
  [~, rest] = take_flag (rest, "grouped");
  [style, rest] = __take_format__ (rest);
  style(strcmp (style, "color")) = {"facecolor"};
  width = merge (touching, 1, 0.8);
  if (numel (data) == 3 || (numel (data) == 2 && isscalar (data{2}) && ~isscalar (data{1})))
    width = data{end};
    data(end) = [];
  end
  [x, y] = series_columns (caller, data);

  horizontal = strcmp (caller, "barh");
  if (count < 2)
    ax = begin_plot (ax);
    if (~touching && ~ishold (ax) && any (rows (x) == 1:20) && all (x(:) == fix (x(:))))
      set (ax, merge (horizontal, "ytick", "xtick"), unique (x(:, 1)));
    end
  end
  results = {[], []};
  lanes = merge (stacked, 1, columns (y));
  h = zeros (columns (y), 1);
  for k = 1:numel (h)
    own = struct ("xdata", x(:, k), "ydata", y(:, k), "barwidth", width, "basevalue", 0,
                  "horizontal", merge (horizontal, "on", "off"),
                  "barlayout", merge (stacked, "stacked", "grouped"));
    below = stacked * sum (merge (isnan (y), 0, y)(:, 1:k-1), 2);
    corners = @(g) outline (g, min (k, lanes), lanes, below);
    if (count == 2)
      [results{1}(:, :, k), results{2}(:, :, k)] = corners (own);
    elseif (touching)
      [across, up] = corners (own);
      h(k) = patch (ax, across, up, k, style{:}, rest{:});
    else
      h(k) = filled_series (ax, own, corners, [style, rest]);
    end
  end
  if (count < 2)
    add_baseline (ax, h(~touching & h), horizontal);
    results = {h}(1:count);
  end
end

function [x, y] = outline (g, lane, lanes, below)
  places = g.xdata(:).';
  gaps = diff (unique (places));
  pitch = merge (isempty (gaps), 1, min (gaps)) * merge (lanes > 1, 0.8 / lanes, 1);
  x = places + pitch * (lane - (lanes + 1) / 2 + g.barwidth * [-0.5; -0.5; 0.5; 0.5]);
  below = postpad (below(:), numel (places), 0, 1).';
  bottom = merge (below == 0, g.basevalue, below);
  top = below + g.ydata(:).';
  y = [bottom; top; top; bottom];
  if (strcmp (g.horizontal, "on"))
    [x, y] = deal (y, x);
  end
end
