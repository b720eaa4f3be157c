function settings = quadrature_settings (is_single)
  % settings = quadrature_settings (is_single)
  %
  % The defaults of adaptive_quadrature for a precision.

  settings = struct ("AbsTol", merge (is_single, 1e-5, 1e-10), "RelTol", merge (is_single, 1e-4, 1e-6),
                     "MaxIntervalCount", 5000, "ArrayValued", false, "Trace", false, "SkipNonFinite", true,
                     "FirstPieces", 5);
end
