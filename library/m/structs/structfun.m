% [a, ...] = structfun (fcn, s)
% [a, ...] = structfun (fcn, s, "UniformOutput", false, "ErrorHandler", handler)
%
% Call a function on each field of a struct.  The results form a column, or
% without uniform output a struct with the same fields.
function varargout = structfun (fcn, s, varargin)
  if (nargin < 2)
    print_usage ();
  elseif (~isstruct (s))
    error ("structfun: S must be a struct");
  end
  uniform = true;
  for k = 1:2:numel (varargin) - 1
    if (strncmpi (varargin{k}, "UniformOutput", max (numel (varargin{k}), 2)))
      uniform = varargin{k + 1};
    end
  end
  varargout = cell (1, nargout);
  [varargout{:}] = cellfun (fcn, struct2cell (s), varargin{:});
  if (~uniform)
    for k = 1:numel (varargout)
      varargout{k} = cell2struct (varargout{k}, fieldnames (s), 1);
    end
  end
end
