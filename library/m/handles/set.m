% set (h, name, value, ...)
% set (h, names, values)
% set (h, properties)
%
% Change properties of graphics objects.  A cell array of values may have a row for
% each handle.  A name such as "DefaultLineLineWidth" sets a default for the objects
% that are later made inside h.
function set (h, varargin)
  if (nargin < 2)
    print_usage ();
  end
  has_rows = nargin == 3 && iscell (varargin{1}) && rows (varargin{2}) == numel (h);
  for k = 1:numel (h)
    fetch_object ("set", h(k));
    given = varargin;
    if (has_rows && numel (h) > 1)
      given{2} = given{2}(k, :);
    end
    assign_properties (h(k), expand_pairs ("set", given));
  end
end
