% spy (a)
% spy (a, format, marker_size)
%
% Mark where a matrix is not zero.
function spy (a, varargin)
  if (nargin < 1)
    print_usage ();
  end
  [i, j] = find (a);
  is_format = cellfun ("isclass", varargin, "char");
  plot (j, i, [varargin(is_format), {"."}]{1}, "linestyle", "none",
        "markersize", [varargin(~is_format), {6}]{1});
  axis ([0, columns(a) + 1, 0, rows(a) + 1], "ij");
  xlabel (sprintf ("nnz = %d", numel (i)));
end
