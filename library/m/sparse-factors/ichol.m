% l = ichol (a)
% l = ichol (a, options)
%
% An incomplete Cholesky factor of a sparse matrix: l * l' is near A. The options are
%   type      "nofill" keeps the pattern of A; "ict" drops small entries
%   droptol   how small a dropped entry is, beside the 1-norm of its column in the triangle (0)
%   michol    "on" adds what is dropped to the diagonal, to keep the sums of the rows ("off")
%   diagcomp  the share by which the diagonal is raised beforehand (0)
%   shape     the triangle that is read and returned: "lower" or "upper"
function l = ichol (a, options)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    options = struct ();
  end
  choices = struct ("type", {{"nofill", "ict"}}, "michol", {{"off", "on"}}, ...
                    "shape", {{"lower", "upper"}}, "droptol", 0, "diagcomp", 0);
  options = factor_options ("ichol", a, options, choices);
  is_upper = strcmp (options.shape, "upper");
  if (is_upper)
    a = a';
  end
  a = tril (a);
  if (options.diagcomp > 0)
    a = a + options.diagcomp * diag (diag (a));
  end
  limits = [];
  if (strcmp (options.type, "ict"))
    limits = options.droptol * norm (a, 1, "columns");
  end
  l = __ichol__ (a, limits, strcmp (options.michol, "on"));
  if (is_upper)
    l = l';
  end
end
