% profshow ()
% profshow (data, n)
%
% Show the N functions, or 20, in which a profile spent the most time. DATA is the
% result of profile ("info"), which is also the default. R marks recursion.
function profshow (varargin)
  if (nargin == 0 || ! isstruct (varargin{1}))
    varargin = [{profile("info")}, varargin];
  end
  if (numel (varargin) > 2)
    print_usage ();
  end
  [data, n] = [varargin, {20}]{1:2};
  if (! (isnumeric (n) && isscalar (n) && n >= 1))
    error ("profshow: N must be a positive integer");
  end
  table = data.FunctionTable;
  [times, order] = sort ([table.TotalTime], "descend");
  order = order(1:min (fix (n), end));
  width = max ([8, cellfun("numel", {table(order).FunctionName})]);
  printf ("%4s %*s %4s %12s %10s %12s\n", "#", width, "Function", "Attr", "Time (s)",
          "Time (%)", "Calls");
  disp (repmat ("-", 1, width + 47));
  for k = order
    entry = table(k);
    printf ("%4d %*s %4s %12.3f %10.2f %12d\n", k, width, entry.FunctionName,
            " R"(1 + entry.IsRecursive), entry.TotalTime, 100 * entry.TotalTime / sum (times),
            entry.NumCalls);
  end
end
