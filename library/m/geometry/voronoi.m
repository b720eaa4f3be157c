function [vx, vy] = voronoi (varargin)
  % voronoi (x, y)
  % handles = voronoi (ax, x, y, linespec)
  % [vx, vy] = voronoi (x, y)
  %
  % Plot the Voronoi diagram of points in the plane, or return its edges, one to a
  % column. Edges that go to infinity end well outside the data.

  if (nargin < 1)
    print_usage ();
  end
  target = {};
  if (isscalar (varargin{1}) && nargin > 2 && isnumeric (varargin{3}))
    target = varargin(1);
    varargin(1) = [];
  end
  style = {"b"};
  if (ischar (varargin{end}))
    style = varargin(end);
    varargin(end) = [];
  end
  points = gather_coordinates ("voronoi", varargin);
  if (columns (points) != 2 || rows (points) < 2)
    error ("voronoi: there must be two or more points in the plane");
  end

  [starts, ends] = cell_edges (points, 3 * max (range (points, 1)));
  x = [starts(:,1), ends(:,1)]';
  y = [starts(:,2), ends(:,2)]';
  if (nargout > 1)
    vx = x;
    vy = y;
    return;
  end
  handles = plot (target{:}, x, y, style{:}, points(:,1), points(:,2), "+");
  axis (target{:}, reshape ([min(points); max(points)] + [-0.1; 0.1] * max (range (points, 1)), 1, 4));
  if (nargout > 0)
    vx = handles;
  end
end

function [starts, ends] = cell_edges (points, reach)
  normal = @(sides) reach * sides * [0, 1; -1, 0] ./ sqrt (sumsq (sides, 2));
  if (rank (center (points, 1)) < 2)
    points = unique (points, "rows");
    middles = (points(1:end-1,:) + points(2:end,:)) / 2;
    starts = middles - normal (diff (points, 1, 1));
    ends = 2 * middles - starts;
    return;
  end
  [centres, ~, centre_of, faces, owners] = voronoi_vertices ("voronoi", points);
  starts = centres(centre_of(owners(:,1)),:);
  outward = normal (points(faces(:,2),:) - points(faces(:,1),:));
  ends = starts + outward .* sign (sum (outward .* (points(faces(:,1),:) - mean (points, 1)), 2));
  inner = owners(:,2) > 0;
  ends(inner,:) = centres(centre_of(owners(inner,2)),:);
  has_length = any (starts != ends, 2);
  starts = starts(has_length,:);
  ends = ends(has_length,:);
end
