function varargout = dassl_options (varargin)
  % dassl_options ()
  % value = dassl_options (name)
  % dassl_options (name, value)
  %
  % List, read or set the options of dassl.

  persistent table = implicit_option_table ();
  mlock ();
  [table, varargout] = __option_table__ ("dassl_options", table, varargin);
end
