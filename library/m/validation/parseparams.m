% [leading, rest] = parseparams (args)
% [leading, value, ...] = parseparams (args, name, default, ...)
%
% Split a cell array at its first string.  With names, read the rest as name-value
% pairs, ignoring case, and return the value or default of each.
function [leading, varargout] = parseparams (args, varargin)
  if (nargin < 1)
    print_usage ();
  end
  split = find ([cellfun("isclass", args(:), "char"); true], 1);
  leading = args(1:split-1);
  rest = args(split:end);
  if (nargin == 1)
    varargout = {rest};
    return;
  end

  names = varargin(1:2:end);
  varargout = varargin(2:2:end);
  if (numel (names) ~= numel (varargout) || ~iscellstr (names))
    error ("parseparams: the options must be pairs of a name and a default");
  elseif (mod (numel (rest), 2) ~= 0 || ~iscellstr (rest(1:2:end)))
    error ("%soptions must be given as name-value pairs", caller_prefix ());
  end
  for k = 1:2:numel (rest)
    known = strcmpi (rest{k}, names);
    if (~any (known))
      error ("%sunrecognized option: %s", caller_prefix (), rest{k});
    end
    varargout(known) = rest(k + 1);
  end
end

function prefix = caller_prefix ()
  stack = dbstack ();
  prefix = "";
  if (numel (stack) > 2)
    prefix = [stack(3).name, ": "];
  end
end
