function varargout = daspk_options (varargin)
  % daspk_options ()
  % value = daspk_options (name)
  % daspk_options (name, value)
  %
  % List, read or set the options of daspk. "compute consistent initial condition" is
  % 1 to find the "algebraic variables" and the slopes of the others, or 2 to find the
  % state from the slope. "enforce inequality constraints" is 1 for that search, 2 for
  % the integration or 3 for both; each of the "inequality constraint types" is the
  % sign of a variable, doubled if it must not be zero. The heuristics have no effect.

  persistent table = [implicit_option_table()
                      {"compute consistent initial condition", 0; "use initial condition heuristics", 0
                       "initial condition heuristics", [5; 6; 5; 0; eps^(2/3); 0.01]
                       "print initial condition info", 0; "exclude algebraic variables from error test", 0
                       "algebraic variables", 0; "enforce inequality constraints", 0
                       "inequality constraint types", 0}];
  mlock ();
  [table, varargout] = __option_table__ ("daspk_options", table, varargin);
end
