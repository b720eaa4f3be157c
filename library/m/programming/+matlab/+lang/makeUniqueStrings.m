% [names, changed] = matlab.lang.makeUniqueStrings (names)
% [...] = matlab.lang.makeUniqueStrings (names, excluded, max_length)
%
% Add "_1", "_2" and so on to repeated strings, and to those that are excluded.  An
% index in place of the excluded strings selects the names that may be changed.
function [names, changed] = makeUniqueStrings (original, excluded, max_length)
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (original) && ~iscellstr (original))
    error ("makeUniqueStrings: STR must be a string or cellstr");
  elseif (nargin < 2)
    excluded = {};
  end
  if (nargin < 3)
    max_length = Inf;
  elseif (~(isnumeric (max_length) && isscalar (max_length) && isindex (max_length)))
    error ("makeUniqueStrings: MAXLENGTH must be a positive integer");
  end
  names = merge (ischar (original), {original}, original);
  [free, taken] = free_names (names, excluded);

  for k = free
    names{k} = names{k}(:, 1:min (end, max_length));
  end
  used = containers.Map ();
  for name = [taken(:); names(:)].'
    used([":", name{1}]) = 0;
  end
  [~, first] = unique (names(free));
  clashing = setdiff (free, free(first(~ismember (names(free(first)), taken))));
  for k = clashing(:).'
    names{k} = numbered (names{k}, used, max_length);
  end

  if (ischar (original))
    names = names{1};
  end
  changed = ~strcmp (names, original);
end

function [free, taken] = free_names (names, excluded)
  free = 1:numel (names);
  if (ischar (excluded) || iscellstr (excluded))
    taken = cellstr (excluded);
    return;
  elseif (islogical (excluded) && numel (excluded) == numel (names))
    free = find (excluded(:).');
  elseif (isnumeric (excluded) && (isempty (excluded) || isindex (excluded, numel (names))))
    free = unique (excluded(:)).';
  else
    error ("makeUniqueStrings: EX must be strings, or an index into STR");
  end
  taken = names;
  taken(free) = [];
end

% used maps each name, behind a colon so that it is never empty, to its last number.
function name = numbered (stem, used, max_length)
  number = used([":", stem]);
  do
    number += 1;
    suffix = sprintf ("_%d", number);
    if (numel (suffix) >= max_length)
      error ("makeUniqueStrings: cannot create unique elements shorter than MAXLENGTH");
    end
    name = [stem(1:min (end, max_length - numel (suffix))), suffix];
  until (~isKey (used, [":", name]))
  used([":", stem]) = number;
  used([":", name]) = 0;
end
