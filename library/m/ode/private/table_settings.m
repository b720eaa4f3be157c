function settings = table_settings (option)
  % settings = table_settings (option)
  %
  % Settings for run_solver from lsode_options or dassl_options, where a value
  % below zero asks for the default.

  settings = default_settings ();
  settings.AbsTol = max (option ("absolute tolerance")(:), realmin ());
  settings.RelTol = option ("relative tolerance")(:);
  fields = {"InitialStep", "MaxStep", "MaxOrder", "step_limit"};
  names = {"initial step size", "maximum step size", "maximum order", "step limit"};
  for k = 1:numel (fields)
    if (option (names{k}) > 0)
      settings.(fields{k}) = option (names{k});
    end
  end
  settings.MaxOrder = min (settings.MaxOrder, 5);
end
