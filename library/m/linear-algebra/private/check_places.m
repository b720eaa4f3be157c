% check_places (caller, places, count, last)
%
% Fail unless PLACES holds COUNT different integers from 1 to LAST.
function check_places (caller, places, count, last)
  if (~isnumeric (places) || numel (places) ~= count || numel (unique (places)) ~= count)
    error ("%s: expected %d distinct indices", caller, count);
  elseif (~isindex (places) || any (places > last))
    error ("%s: index out of range; it must be an integer from 1 to %d", caller, last);
  end
end
