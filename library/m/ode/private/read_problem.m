function [f, times, y0, settings] = read_problem (solver, f, times, y0, args)
  % [f, times, y0, settings] = read_problem (solver, f, times, y0, args)
  %
  % Check the arguments of a solver. args may hold options, then parameters, which
  % are bound into the user's functions.

  require (solver, is_callable (f), "fcn must be of class: function_handle or char");
  require (solver, isnumeric (times) && isvector (times) && numel (times) > 1 && times(1) != times(end)
           && (all (diff (times) >= 0) || all (diff (times) <= 0)),
           "invalid value assigned to field 'trange': it needs two or more times, rising or falling");
  require (solver, isnumeric (y0) && isvector (y0), "Y0 must be a numeric vector");
  settings = default_settings ();
  settings.single_times = isa (times, "single");
  settings.single_states = isa (y0, "single");
  times = double (times(:));
  y0 = full (double (y0(:)));

  settings.MaxStep = abs (times(end) - times(1)) / 10;
  settings.Refine = merge (strcmp (solver, "ode45"), 4, 1);
  if (! isempty (args) && (isstruct (args{1}) || isempty (args{1})))
    if (isstruct (args{1}))
      settings = read_options (solver, settings, args{1}, numel (y0));
    end
    args(1) = [];
  end

  f = bind (solver, "fcn", f, args);
  for name = {"Events", "OutputFcn", "Mass", "Jacobian"}
    settings.(name{1}) = bind (solver, name{1}, settings.(name{1}), args);
  end
  if (is_function_handle (settings.Mass) && strcmp (settings.MStateDependence, "none"))
    mass = settings.Mass;
    settings.Mass = @(t, y) mass (t);
  end
end

function require (solver, condition, message)
  if (! condition)
    error ("Octave:invalid-input-arg", "%s: %s", solver, message);
  end
end

function yes = is_callable (f)
  yes = is_function_handle (f) || ischar (f) || isobject (f);
end

function f = bind (solver, role, f, parameters)
  if (ischar (f))
    require (solver, any (exist (f) == [2, 3, 5, 103]), sprintf ('"%s" function "%s" not found', role, f));
    f = str2func (f);
  end
  if (isobject (f) || (is_function_handle (f) && ! isempty (parameters)))
    f = @(varargin) feval (f, varargin{:}, parameters{:});
  end
end

function settings = read_options (solver, settings, options, n)
  for [value, name] = options
    if (! isempty (value) && isfield (settings, name))
      if (any (strcmp (name, {"AbsTol", "RelTol", "MaxStep"})))
        require (solver, isnumeric (value) && isreal (value), [name, " must be of class: real numeric"]);
        require (solver, all (value > 0), [name, " must be positive"]);
        require (solver, isscalar (value) || strcmp (name, "AbsTol"), [name, " must be scalar"]);
      end
      require (solver, is_valid (solver, name, value, n), ['invalid value assigned to field "', name, '"']);
      settings.(name) = value;
    end
  end
  settings.AbsTol = settings.AbsTol(:);
end

function yes = is_valid (solver, name, value, n)
  is_positive = isnumeric (value) && isreal (value) && all (value(:) > 0);
  is_function = is_callable (value);
  is_matrix = isnumeric (value) && isequal (size (value), [n, n]);
  switch (name)
    case "AbsTol"
      yes = any (numel (value) == [1, n]);
    case "InitialStep"
      yes = isnumeric (value) && isscalar (value) && value != 0;
    case {"Refine", "MaxOrder"}
      yes = is_positive && isscalar (value) && value == fix (value) && (value <= 5 || strcmp (name, "Refine"));
    case {"NonNegative", "OutputSel"}
      yes = is_positive && isindex (value, n);
    case {"Events", "OutputFcn"}
      yes = is_function;
    case "Mass"
      yes = is_function || is_matrix;
    case "Jacobian"
      yes = is_function || merge (strcmp (solver, "ode15i"), iscell (value) && numel (value) == 2, is_matrix);
    case "InitialSlope"
      yes = isnumeric (value) && numel (value) == n;
    case "MStateDependence"
      yes = any (strcmp (value, {"none", "weak", "strong"}));
    case "MassSingular"
      yes = any (strcmp (value, {"no", "maybe", "yes"}));
    case {"JPattern", "RelTol", "MaxStep"}
      yes = true;
    otherwise
      yes = any (strcmp (value, {"on", "off"}));
  end
end
