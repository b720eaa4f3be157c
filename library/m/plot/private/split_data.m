% [ax, data, rest] = split_data (caller, args, counts)
%
% Separate the arguments of a plot into its axes (perhaps empty), its leading arrays, as
% doubles, and the rest.  counts lists how many arrays there may be.
function [ax, data, rest] = split_data (caller, args, counts)
  [ax, args] = __plt_get_axis_arg__ (caller, args{:});
  count = find ([~(cellfun ("isnumeric", args) | cellfun ("islogical", args)), true], 1) - 1;
  if (~any (count == counts))
    error ("Octave:invalid-fun-call", "Invalid call to %s: it cannot take %d arrays", caller,
           count);
  end
  data = cellfun (@(x) full (double (x)), args(1:count), "UniformOutput", false);
  rest = args(count+1:end);
end
