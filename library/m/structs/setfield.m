% s = setfield (s, name, value)
% s = setfield (s, index, name, index, ..., value)
%
% Return s with a field set.  More names go deeper, and a cell array of indices
% selects elements on the way.
function s = setfield (s, varargin)
  if (nargin < 3)
    print_usage ();
  elseif (nargin == 3 && ischar (varargin{1}))
    s.(varargin{1}) = varargin{2};
  else
    s = subsasgn (s, field_path ("setfield", varargin(1:end-1)), varargin{end});
  end
end
