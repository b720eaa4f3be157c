function options = optimset (varargin)
  % options = optimset (name, value, ...)
  % options = optimset (old, name, value, ...)
  % options = optimset (old, new)
  % options = optimset (solver)
  %
  % Make or change the options of an optimiser, or get a solver's defaults. Names
  % may be abbreviated. With no arguments, list the options or return them empty.

  if (nargin == 0 && nargout == 0)
    printf ("\nAll possible optimization options:\n\n%s\n", sprintf ("  %s\n", __all_opts__ (){:}));
    return;
  elseif (nargin == 0)
    names = __all_opts__ ();
    options = cell2struct (cell (size (names)), names, 1);
    return;
  elseif (nargin == 1 && ischar (varargin{1}))
    try
      options = feval (varargin{1}, "defaults");
    catch
      error ("optimset: no defaults for function '%s'", varargin{1});
    end
    return;
  end

  options = struct ();
  if (isstruct (varargin{1}))
    options = varargin{1};
    varargin(1) = [];
    if (nargin == 2 && isstruct (varargin{1}))
      pairs = [fieldnames(varargin{1}), struct2cell(varargin{1})]';
      varargin = pairs(:,! cellfun ("isempty", pairs(2,:)));
    end
  end
  if (mod (numel (varargin), 2) != 0 || ! iscellstr (varargin(1:2:end)))
    print_usage ();
  end
  for k = 1:2:numel (varargin)
    options.(option_name ("optimset", varargin{k})) = varargin{k+1};
  end
end
