% index = substruct (type, subs, ...)
%
% Build the argument of subsref or subsasgn from pairs: "." with a field name, or
% "()" or "{}" with a cell array of indices.
function index = substruct (varargin)
  if (nargin < 2 || mod (nargin, 2) ~= 0)
    print_usage ();
  end
  index = struct ("type", varargin(1:2:end), "subs", varargin(2:2:end));
  for step = index
    if (strcmp (step.type, "."))
      if (~ischar (step.subs))
        error ('substruct: "." must be followed by a field name');
      end
    elseif (~ischar (step.type) || ~any (strcmp (step.type, {"()", "{}"})))
      error ('substruct: TYPE must be "()", "{}" or "."');
    elseif (~iscell (step.subs) && ~strcmp (step.subs, ":"))
      error ('substruct: "%s" must be followed by a cell array or ":"', step.type);
    end
  end
end
