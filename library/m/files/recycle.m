% state = recycle ()
% old = recycle ("off")
%
% Tell whether deleted files go to a recycling bin. They never do.
function state = recycle (request = "off")
  if ! ischar (request) || ! any (strcmpi (request, {"on", "off"}))
    error ("recycle: the state must be \"on\" or \"off\"");
  elseif strcmpi (request, "on")
    error ("recycle: deleted files cannot be kept in a recycling bin");
  end
  if nargin == 0 || nargout > 0
    state = "off";
  end
end
