% position = index (text, pattern)
% position = index (text, pattern, direction)
%
% The position of the "first" or "last" occurrence of PATTERN in a string, or 0
% if there is none. A char matrix or a cell array gives one for each string.
function position = index (text, pattern, direction = "first")
  if (nargin < 2)
    print_usage ();
  elseif (~ischar (text) && ~iscellstr (text))
    error ("index: S must be a string, a char matrix or a cell array of strings");
  elseif (~ischar (direction) || ~any (strcmpi (direction, {"first", "last"})))
    error ('index: DIRECTION must be "first" or "last"');
  end
  if (ischar (text) && rows (text) > 1)
    text = cellstr (text);
  end
  found = strfind (text, pattern, "forcecelloutput", true);
  position = zeros (size (found));
  for k = 1:numel (found)
    if (~isempty (found{k}))
      position(k) = merge (strcmpi (direction, "last"), found{k}(end), found{k}(1));
    end
  end
end
