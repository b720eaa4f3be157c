% value = getfield (s, name)
% value = getfield (s, index, name, index, ...)
%
% Read a field of a struct.  More names go deeper, and a cell array of indices
% selects elements on the way.
function value = getfield (s, varargin)
  if (nargin < 2)
    print_usage ();
  elseif (nargin == 2 && ischar (varargin{1}))
    value = s.(varargin{1});
  else
    value = subsref (s, field_path ("getfield", varargin));
  end
end
