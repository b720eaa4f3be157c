% tf = compare_versions (v1, v2, operator)
%
% Compare two version strings with "==", "!=", "<", "<=", ">" or ">=".  The numbers
% between the dots count first, and then any text after them.
function tf = compare_versions (v1, v2, operator)
  if (nargin ~= 3)
    print_usage ();
  elseif (~(ischar (v1) && ischar (v2) && rows (v1) == 1 && rows (v2) == 1))
    error ("compare_versions: version numbers must be strings");
  end
  operators = {"==", "!=", "~=", "<", "<=", ">", ">=", "=<", "=>"};
  if (~ischar (operator) || ~any (strcmp (operator, operators)))
    error ("compare_versions: OPERATOR must be one of %s", strjoin (operators, " "));
  end
  [numbers1, text1] = split_version (v1);
  [numbers2, text2] = split_version (v2);
  gaps = [padded_difference(numbers1, numbers2), padded_difference(text1, text2)];
  order = [gaps(gaps ~= 0), 0](1);
  answers = [order == 0, order ~= 0, order ~= 0, order < 0, order <= 0, order > 0, order >= 0, ...
             order <= 0, order >= 0];
  tf = answers(strcmp (operator, operators));
end

function [numbers, text] = split_version (version)
  first = find (~(isdigit ([version, "x"]) | [version, "x"] == "."), 1);
  text = double (version(first:end));
  numbers = [];
  if (first > 1)
    numbers = str2double (ostrsplit (version(1:first-1), "."));
  end
  if (any (isnan (numbers(1:end-1))))
    error ("compare_versions: '%s' is not a valid version", version);
  end
  numbers(isnan (numbers)) = 0;
end

function gaps = padded_difference (a, b)
  gaps = zeros (1, max (numel (a), numel (b)));
  gaps(1:numel (a)) = a;
  gaps(1:numel (b)) -= b(:).';
end
