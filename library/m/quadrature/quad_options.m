function varargout = quad_options (varargin)
  % quad_options ()
  % value = quad_options (name)
  % quad_options (name, value)
  %
  % List, read or set the default tolerances of quad.

  persistent table = {"absolute tolerance", sqrt(eps)
                      "relative tolerance", sqrt(eps)
                      "single precision absolute tolerance", sqrt(eps ("single"))
                      "single precision relative tolerance", sqrt(eps ("single"))};
  mlock ();
  [table, varargout] = __option_table__ ("quad_options", table, varargin);
end
