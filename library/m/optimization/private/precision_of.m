function precision = precision_of (x, fx)
  % precision = precision_of (x, fx)
  %
  % The rounding unit of a function's argument or value, whichever is coarser.

  precision = merge (isa (x, "single") || isa (fx, "single"), 2 ^ -23, 2 ^ -52);
end
