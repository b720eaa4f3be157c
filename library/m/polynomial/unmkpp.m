function [breaks, coefs, pieces, order, d] = unmkpp (pp)
  % [breaks, coefs, pieces, order, d] = unmkpp (pp)
  %
  % The parts of a piecewise polynomial made by mkpp.

  if (nargin < 1)
    print_usage ();
  elseif (! (isstruct (pp) && isfield (pp, "form") && strcmp (pp.form, "pp")))
    error ("unmkpp: PP must be a piecewise polynomial structure");
  end
  breaks = pp.breaks;
  coefs = pp.coefs;
  pieces = pp.pieces;
  order = pp.order;
  d = pp.dim;
end
