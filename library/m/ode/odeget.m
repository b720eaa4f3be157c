function value = odeget (options, name, default)
  % value = odeget (options, name)
  % value = odeget (options, name, default)
  %
  % Read an option made by odeset. One that is not set gives default, or [].

  if (nargin < 2)
    print_usage ();
  elseif (! (isstruct (options) && ischar (name)))
    error ("odeget: OPTIONS must be a structure and NAME text");
  end
  field = matching_option (options, name);
  if (isempty (field) && isempty (matching_option (empty_options (), name)))
    error ("Octave:odeget:InvalidPropName", 'odeget: Unrecognized property name "%s".', name);
  end
  value = [];
  if (! isempty (field))
    value = options.(field);
  end
  if (isempty (value) && nargin > 2)
    value = default;
  end
end
