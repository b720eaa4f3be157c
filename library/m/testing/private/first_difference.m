% problem = first_difference (observed, expected, tolerance, strict)
%
% Describe where two values first differ, or return "" if they agree.  The text
% begins with the index that leads to the difference.  With strict, the types of
% two numeric arrays must agree as well as their values.
function problem = first_difference (observed, expected, tolerance, strict)
  problem = "";
  if (isnumeric (expected) || islogical (expected))
    if (~(isnumeric (observed) || islogical (observed))
        || (strict && ~same_numeric_type (observed, expected)))
      problem = type_difference (observed, expected);
    elseif (~size_equal (observed, expected))
      problem = size_difference (observed, expected);
    elseif (nnz (observed ~= expected) > 0)
      problem = numeric_difference (observed, expected, tolerance);
    end
  elseif (~strcmp (class (observed), class (expected)))
    problem = type_difference (observed, expected);
  elseif (ischar (expected))
    if (~strcmp (observed, expected))
      problem = text_difference (observed, expected);
    end
  elseif (iscell (expected))
    problem = cell_difference (observed, expected, tolerance);
  elseif (isstruct (expected))
    problem = struct_difference (observed, expected, tolerance);
  elseif (~isequal (observed, expected))
    problem = sprintf (" is not the expected %s", class (expected));
  end
end

function same = same_numeric_type (a, b)
  same = (strcmp (class (a), class (b)) && issparse (a) == issparse (b)
          && iscomplex (a) == iscomplex (b));
end

function problem = type_difference (observed, expected)
  problem = sprintf (" is %s, expected %s", type_name (observed), type_name (expected));
end

function name = type_name (x)
  name = class (x);
  if (iscomplex (x))
    name = ["complex ", name];
  end
  if (issparse (x))
    name = ["sparse ", name];
  end
end

function problem = size_difference (observed, expected)
  problem = sprintf (" has size %s, expected %s: Dimensions don't match",
                     mat2str (size (observed)), mat2str (size (expected)));
end

function problem = text_difference (observed, expected)
  if (strcmp (observed(:), expected(:)))
    problem = size_difference (observed, expected);
  else
    problem = sprintf (" is \"%s\", expected \"%s\"", observed, expected);
  end
end

function problem = cell_difference (observed, expected, tolerance)
  if (~size_equal (observed, expected))
    problem = size_difference (observed, expected);
    return;
  end
  problem = "";
  for k = 1:numel (expected)
    problem = first_difference (observed{k}, expected{k}, tolerance, false);
    if (~isempty (problem))
      problem = sprintf ("{%d}%s", k, problem);
      return;
    end
  end
end

function problem = struct_difference (observed, expected, tolerance)
  names = fieldnames (expected);
  if (~size_equal (observed, expected))
    problem = size_difference (observed, expected);
    return;
  elseif (numfields (observed) ~= numel (names) || ~all (isfield (observed, names)))
    problem = sprintf (" has fields {%s}, expected {%s}",
                       strjoin (fieldnames (observed)', ", "), strjoin (names', ", "));
    return;
  end
  problem = "";
  for k = 1:numel (expected)
    for f = 1:numel (names)
      name = names{f};
      problem = first_difference (observed(k).(name), expected(k).(name), tolerance, false);
      if (~isempty (problem))
        problem = sprintf ("(%d).%s%s", k, name, problem);
        return;
      end
    end
  end
end
