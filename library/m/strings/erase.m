% remaining = erase (text, pattern)
%
% Delete every occurrence of a string, or of any in a cell array of them, from
% a string, the rows of a char matrix or the strings of a cell array.
function remaining = erase (text, pattern)
  if (nargin < 2)
    print_usage ();
  elseif (~ischar (text) && ~iscellstr (text))
    error ("erase: STR must be a string or a cell array of strings");
  elseif (~ischar (pattern) && ~iscellstr (pattern))
    error ("erase: PTN must be a string or a cell array of strings");
  end
  if (ischar (pattern) && rows (pattern) > 1)
    warning ("Octave:erase:chararray",
             "erase: using character array for PTN is not recommended, as each row is one pattern");
    pattern = cellstr (pattern);
  elseif (ischar (pattern))
    pattern = {pattern};
  end
  pattern = pattern(~cellfun ("isempty", pattern));
  if (iscell (text) && isscalar (pattern) && all (cellfun ("size", text(:), 1) <= 1))
    remaining = strrep (text, pattern{1}, "", "overlaps", false);
    remaining(cellfun ("isempty", remaining)) = {""};
  elseif (iscell (text))
    remaining = cellfun (@(line) without (line, pattern), text, "UniformOutput", false);
  elseif (rows (text) > 1)
    remaining = char (erase (num2cell (text, 2), pattern));
  else
    remaining = without (text, pattern);
  end
end

% One pass from the left, in which the first pattern that fits at a place wins.
function text = without (text, patterns)
  lengths = zeros (size (text));
  for k = numel (patterns):-1:1
    lengths(strfind (text, patterns{k})) = numel (patterns{k});
  end
  kept = true (size (text));
  for start = find (lengths(:).')
    if (kept(start))
      kept(start:start + lengths(start) - 1) = false;
    end
  end
  if (any (kept))
    text = text(kept);
  else
    text = "";
  end
end
