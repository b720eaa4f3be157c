% setappdata (h, name, value, ...)
%
% Keep named values with graphics objects.
function setappdata (h, varargin)
  if (nargin < 3)
    print_usage ();
  end
  pairs = expand_pairs ("setappdata", varargin);
  for j = 1:numel (h)
    fetch_object ("setappdata", h(j));
    for k = 1:2:numel (pairs)
      store_field (h(j), "internal", "appdata", pairs{k}, pairs{k + 1});
    end
  end
end
