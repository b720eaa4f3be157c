% state = switched (caller, args, current)
%
% "on" or "off", as the arguments say, or else the opposite of the current state.
function state = switched (caller, args, current)
  if (isempty (args))
    state = merge (strcmp (current, "on"), "off", "on");
  elseif (ischar (args{1}) && any (strcmpi (args{1}, {"on", "off"})))
    state = lower (args{1});
  else
    error ('%s: the argument must be "on" or "off"', caller);
  end
end
