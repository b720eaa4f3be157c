function settings = quadrature_settings (is_single)
  % settings = quadrature_settings (is_single)
  %
  % The defaults of adaptive_quadrature for a precision.

  persistent defaults = struct ("AbsTol", {1e-10, 1e-5}, "RelTol", {1e-6, 1e-4}, "MaxIntervalCount", 5000,
                                "ArrayValued", false, "Trace", false, "SkipNonFinite", true, "FirstPieces", 5,
                                "Waypoints", []);
  settings = defaults(1 + is_single);
end
