% setappdata (h, name, value, ...)
%
% Keep named values with graphics objects.
function setappdata (h, varargin)
  if (nargin < 3)
    print_usage ();
  end
  if (iscellstr (varargin{1}) && iscell (varargin{2}))
    varargin = [varargin{1}(:).'; varargin{2}(:).'];
  end
  if (mod (numel (varargin), 2) == 1 || ~iscellstr (varargin(1:2:end)))
    error ("setappdata: the data must be given as pairs of a name and a value");
  end
  for one = h(:).'
    object = __go_object__ (one, "setappdata");
    for k = 1:2:numel (varargin)
      object.internal.appdata.(varargin{k}) = varargin{k + 1};
    end
    __go_store__ (one, object);
  end
end
