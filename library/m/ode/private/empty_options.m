function options = empty_options ()
  % options = empty_options ()
  %
  % Every option of odeset, none of them set.

  names = {"AbsTol"; "BDF"; "Events"; "InitialSlope"; "InitialStep"; "JConstant"; "JPattern"; "Jacobian"
           "MStateDependence"; "Mass"; "MassSingular"; "MaxOrder"; "MaxStep"; "MvPattern"; "NonNegative"
           "NormControl"; "OutputFcn"; "OutputSel"; "Refine"; "RelTol"; "Stats"; "Vectorized"};
  options = cell2struct (cell (size (names)), names, 1);
end
