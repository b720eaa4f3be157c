function varargout = daspk_options (varargin)
  % daspk_options ()
  % value = daspk_options (name)
  % daspk_options (name, value)
  %
  % List, read or set the options of daspk.

  persistent table = implicit_option_table ();
  mlock ();
  [table, varargout] = __option_table__ ("daspk_options", table, varargin);
end
