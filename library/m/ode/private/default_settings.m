function settings = default_settings ()
  % settings = default_settings ()
  %
  % What the steppers and run_solver assume where the user says nothing. The
  % names in lower case are not options of odeset.

  settings = struct ("AbsTol", 1e-6, "RelTol", 1e-3, "InitialStep", [], "MaxStep", Inf, "MaxOrder", 5,
                     "NormControl", "off", "NonNegative", [], "Events", [], "OutputFcn", [], "OutputSel", [],
                     "Refine", 1, "Stats", "off", "Jacobian", [], "JPattern", [], "JConstant", "off",
                     "Mass", [], "MStateDependence", "weak", "MassSingular", "maybe", "InitialSlope", [],
                     "BDF", "off", "Vectorized", "off", "step_limit", Inf, "reports_steps", false,
                     "untested", [], "signs", [], "unknowns", [], "initial_signs", []);
end
