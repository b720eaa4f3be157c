% The profiler counts calls and knows who made them.
1;
function n = depth (n)
  if (n > 0)
    n = abs (depth (n - 1)) + 1;
  end
end

profile on
for k = 1:500, depth (2); end
profile off
data = profile ("info");
names = {data.FunctionTable.FunctionName};
entry = data.FunctionTable(strcmp (names, "depth"));
assert ([entry.NumCalls, entry.IsRecursive], [1500, true]);
assert (data.FunctionTable(strcmp (names, "abs")).NumCalls, 1000);
assert (any (strcmp (names(entry.Children), "abs")));
assert (data.Hierarchical(1).NumCalls, 500);
assert (profile ("status").ProfilerStatus, "off");
assert (! isempty (regexp (evalc ("profshow (data)"), 'depth +R .* 1500', "once")));
