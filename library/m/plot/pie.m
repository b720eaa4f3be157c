% h = pie (x)
% h = pie (x, explode, labels)
%
% Draw the shares of x as slices of a disc.  Those marked in explode are pulled out.
function varargout = pie (varargin)
  [ax, data, rest] = split_data ("pie", varargin, 1:2);
  shares = data{1}(:) / max (sum (data{1}), 1);
  offsets = 0.1 * ([data(2:end), {0 * shares}]{1} ~= 0);
  labels = arrayfun (@(share) sprintf ("%.0f%%", 100 * share), shares, "UniformOutput", false);
  if (~isempty (rest))
    labels = rest{1};
  end
  if (any (shares < 0) || numel (labels) ~= numel (shares) || numel (offsets) ~= numel (shares))
    error ("pie: X must not be negative, and needs one label and one flag for each value");
  end
  ax = begin_plot (ax, "visible", "off", "dataaspectratio", [1, 1, 1], "xlim", [-1.5, 1.5],
                   "ylim", [-1.5, 1.5]);
  borders = 90 + 360 * cumsum ([0; shares]);
  h = zeros (2, numel (shares));
  for k = 1:numel (shares)
    arc = unique ([borders(k):4:borders(k + 1), borders(k + 1)]).';
    middle = mean (borders(k:k+1));
    outward = [cosd(middle), sind(middle)];
    points = offsets(k) * outward + [0, 0; cosd(arc), sind(arc)];
    h(1, k) = patch (ax, points(:, 1), points(:, 2), k);
    place = (1.2 + offsets(k)) * outward;
    h(2, k) = text (ax, place(1), place(2), labels{k},
                    "horizontalalignment", merge (outward(1) < 0, "right", "left"));
  end
  varargout = {h(:)}(1:nargout);
end
