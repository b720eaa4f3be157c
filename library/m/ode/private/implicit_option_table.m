function table = implicit_option_table ()
  % table = implicit_option_table ()
  %
  % The default options that dassl, daspk and dasrt share.

  table = {"absolute tolerance", sqrt(eps); "relative tolerance", sqrt(eps); "initial step size", -1
           "maximum order", 5; "maximum step size", -1; "step limit", -1};
end
