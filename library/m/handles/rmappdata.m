% rmappdata (h, name, ...)
%
% Remove values that setappdata kept with graphics objects.
function rmappdata (h, varargin)
  if (nargin < 2)
    print_usage ();
  end
  for k = 1:numel (h)
    store_field (h(k), "internal", "appdata", rmfield (getappdata (h(k)), varargin));
  end
end
