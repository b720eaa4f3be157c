function options = odeset (varargin)
  % options = odeset (name, value, ...)
  % options = odeset (old, name, value, ...)
  % options = odeset (old, new)
  %
  % Make or change the options of the ODE solvers, such as RelTol, AbsTol, MaxStep,
  % Events, OutputFcn, Mass and Jacobian. With no arguments or outputs, list them.

  known = empty_options ();
  if (nargin == 0 && nargout == 0)
    printf ("The options of the ODE solvers:\n\n%s", sprintf ("  %s\n", fieldnames (known){:}));
    return;
  end

  pairs = {};
  while (! isempty (varargin) && isstruct (varargin{1}))
    fields = [fieldnames(varargin{1}), struct2cell(varargin{1})]';
    pairs = [pairs, fields(:,! cellfun ("isempty", fields(2,:)))(:)'];
    varargin(1) = [];
  end
  pairs = [pairs, varargin];
  if (mod (numel (pairs), 2) != 0 || ! iscellstr (pairs(1:2:end)))
    error ("odeset: options must be structures, or pairs of a name and a value");
  end

  options = known;
  for k = 1:2:numel (pairs)
    name = matching_option (known, pairs{k});
    if (isempty (name))
      name = pairs{k};
      warning ("Octave:invalid-input-arg", 'odeset: unknown option "%s"', name);
    end
    options.(name) = pairs{k+1};
  end
end
