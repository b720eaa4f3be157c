% value = get (h, name)
% values = get (h, names)
% properties = get (h)
%
% Read properties of graphics objects.  Several handles or names give a cell array with
% a row for each handle; with no name, the result is a struct of all the properties.
function value = get (h, name)
  if (nargin < 1)
    print_usage ();
  elseif (~isnumeric (h))
    error ("get: H must be a graphics handle");
  elseif (isempty (h))
    value = [];
  elseif (nargin == 1)
    value = vertcat (arrayfun (@all_properties, h(:), "UniformOutput", false){:});
  elseif (ischar (name) && isscalar (h))
    value = read_property (h, name);
  elseif (ischar (name) || iscellstr (name))
    names = cellstr (name);
    value = cell (numel (h), numel (names));
    for k = 1:numel (value)
      value{k} = read_property (h(mod (k - 1, numel (h)) + 1), names{ceil(k / numel (h))});
    end
  else
    error ("get: the property name must be a string or a cell array of strings");
  end
end

function values = all_properties (h)
  values = rmfield (fetch_object ("get", h), "internal");
  computed = {"children"};
  if (strcmp (values.type, "axes"))
    computed = {"children", "title", "clim", "colormap", "dataaspectratio", ...
                "xlabel", "xlim", "xtick", "xticklabel", "ylabel", "ylim", "ytick", ...
                "yticklabel", ...
                "zlabel", "zlim", "ztick", "zticklabel"};
  end
  for name = computed
    values.(name{1}) = read_property (h, name{1});
  end
end
