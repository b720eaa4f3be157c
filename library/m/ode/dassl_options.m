function varargout = dassl_options (varargin)
  % dassl_options ()
  % value = dassl_options (name)
  % dassl_options (name, value)
  %
  % List, read or set the options of dassl.

  persistent table = [implicit_option_table()
                      {"compute consistent initial condition", 0; "enforce nonnegativity constraints", 0}];
  mlock ();
  [table, varargout] = __option_table__ ("dassl_options", table, varargin);
end
