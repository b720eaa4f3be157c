% [l, u, p] = ilu (a)
% [l, u, p] = ilu (a, options)
% both = ilu (...)
%
% An incomplete LU factorisation of a sparse square matrix: l * u is near p * a. The options are
%   type     "nofill" keeps the pattern of A; "crout" drops small entries; "ilutp" also pivots
%   droptol  how small a dropped entry is, beside the norm of its row or column (0)
%   milu     "row" or "col" adds what is dropped to the diagonal, to keep those sums ("off")
%   thresh   how small a diagonal pivot may be, beside the largest candidate (1)
%   udiag    whether droptol stands in for a zero pivot (false)
% With "ilutp" and "row" it is the columns that are exchanged, and l * u is near a * p. With fewer
% than three results P is folded into a factor, and one result is l + u - I.
function [l, u, p] = ilu (a, options)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    options = struct ();
  end
  choices = struct ("type", {{"nofill", "crout", "ilutp"}}, "milu", {{"off", "row", "col"}}, ...
                    "droptol", 0, "thresh", 1, "udiag", 0);
  options = factor_options ("ilu", a, options, choices);
  if (options.thresh > 1 || ~any (options.udiag == [0, 1]))
    error ("ilu: THRESH must be from 0 to 1, and UDIAG true or false");
  end
  order = rows (a);
  by_rows = strcmp (options.milu, "row");
  pivots = strcmp (options.type, "ilutp");
  if (by_rows)
    a = a.';
  end
  upper_limits = [];
  lower_limits = [];
  if (~strcmp (options.type, "nofill"))
    upper_limits = [zeros(order, 1), options.droptol * norm(a, "columns")'];
    lower_limits = upper_limits;
  end
  if (strcmp (options.type, "crout"))
    upper_limits = [options.droptol * norm(a, "rows"), zeros(order, 1)];
  end
  [l, u, sources] = __ilu__ (a, upper_limits, lower_limits, ~strcmp (options.milu, "off"), ...
                             pivots * options.thresh, pivots * options.udiag * options.droptol);
  p = speye (order)(sources, :);
  if (by_rows)
    scales = diag (full (diag (u)));
    [l, u, p] = deal (tril ((scales \ u).', -1) + speye (order), (l * scales).', p');
  end
  if (nargout < 3 && by_rows)
    u = u * p';
  elseif (nargout < 3)
    l = p' * l;
  end
  if (nargout < 2)
    l = l + u - speye (order);
  end
end
