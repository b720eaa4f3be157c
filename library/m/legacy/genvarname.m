% name = genvarname (text)
% name = genvarname (text, excluded)
%
% Make valid variable names that differ from each other and from the excluded ones.
% Obsolete: use matlab.lang.makeValidName and matlab.lang.makeUniqueStrings.
function names = genvarname (text, excluded)
  warn_obsolete ("genvarname", "matlab.lang.makeValidName or matlab.lang.makeUniqueStrings");
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    excluded = {};
  end
  if (~is_text (text) || ~is_text (excluded))
    error ("genvarname: STR and EXCLUSIONS must be strings or cell arrays of strings");
  end
  names = merge (ischar (text), {text}, text);
  taken = cellstr (excluded)(:);
  for k = 1:numel (names)
    stem = regexprep (names{k}, {'[^A-Za-z0-9_]+', '^__(.*)__$'}, {"_", "x__$1__"});
    if (iskeyword (stem))
      stem = ["x", upper(stem(1)), stem(2:end)];
    elseif (~isvarname (stem))
      stem = ["x", stem];
    end
    names{k} = stem;
    number = 0;
    while (any (strcmp (names{k}, taken)))
      number += 1;
      names{k} = sprintf ("%s%d", stem, number);
    end
    taken{end+1} = names{k};
  end
  if (ischar (text))
    names = names{1};
  end
end

function tf = is_text (x)
  tf = iscellstr (x) || (ischar (x) && rows (x) <= 1);
end
