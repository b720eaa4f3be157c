function varargout = dasrt_options (varargin)
  % dasrt_options ()
  % value = dasrt_options (name)
  % dasrt_options (name, value)
  %
  % List, read or set the options of dasrt.

  persistent table = implicit_option_table ();
  mlock ();
  [table, varargout] = __option_table__ ("dasrt_options", table, varargin);
end
