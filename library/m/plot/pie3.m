% h = pie3 (x)
% h = pie3 (x, explode, labels)
%
% Draw pie with a thickness.  h has the bottom, the side, the top and the label of each slice.
function varargout = pie3 (varargin)
  flat = reshape (pie (varargin{:}), 2, []);
  ax = get (flat(1), "parent");
  thickness = 0.35;
  h = zeros (4, columns (flat));
  for k = 1:columns (flat)
    [bottom, label] = deal (flat(1, k), flat(2, k));
    [x, y] = get (bottom, {"xdata", "ydata"}){:};
    rim = [1:numel(x), 1];
    side = surface (ax, x(rim) * [1, 1], y(rim) * [1, 1], repmat ([0, thickness], numel (rim), 1),
                    repmat (k, numel (rim), 2), "edgecolor", "none");
    top = patch (ax, x, y, thickness + 0 * x, k);
    set (label, "position", get (label, "position") .* [1.1, 1.1, 0] + [0, 0, thickness]);
    h(:, k) = [bottom, side, top, label];
  end
  view (ax, 3);
  varargout = {h(:)}(1:nargout);
end
