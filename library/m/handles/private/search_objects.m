% found = search_objects (args, children_of)
%
% Search the tree level by level, for findobj and findall.
function found = search_objects (args, children_of)
  level = 0;
  if (~isempty (args) && isnumeric (args{1}))
    level = args{1}(:);
    args(1) = [];
  end
  [tests, depth] = parse_tests (args);
  found = zeros (0, 1);
  while (~isempty (level) && depth >= 0)
    found = [found; level(arrayfun (@(h) passes (h, tests), level))];
    level = vertcat (arrayfun (children_of, level, "UniformOutput", false){:});
    depth -= 1;
  end
end

function [tests, depth] = parse_tests (args)
  tests = struct ("name", {}, "accepts", {}, "negated", {}, "alternative", {});
  depth = Inf;
  negated = false;
  alternative = 1;
  while (~isempty (args))
    word = args{1};
    needed = 2 + strcmp (word, "-regexp") - any (strcmp (word, {"flat", "-and", "-or", "-not"}));
    if (~ischar (word) || numel (args) < needed)
      error ("findobj: properties must be given as pairs of a name and a value");
    end
    name = "";
    switch (word)
      case "flat",   depth = 0;
      case "-depth", depth = args{2};
      case "-not",   negated = true;
      case "-or",    alternative += 1;
      case "-and"
      case "-property"
        [name, accepts] = deal (args{2}, @(~) true);
      case "-regexp"
        [name, accepts] = deal (args{2}, @(v) ischar (v) && any (regexp (v, args{3}, "once")));
      otherwise
        [name, accepts] = deal (word, @(v) is_same (v, args{2}, lower (word)));
    end
    if (~isempty (name))
      tests(end+1) = struct ("name", name, "accepts", accepts, "negated", negated,
                             "alternative", alternative);
      negated = false;
    end
    args(1:needed) = [];
  end
end

function tf = is_same (value, wanted, name)
  tf = isequal (value, wanted) || (strcmp (name, "type") && strcmpi (value, wanted));
  if (~tf && ischar (wanted) && isnumeric (value) && endsWith (name, "color"))
    tf = isequal (value, __go_colour__ (wanted));
  end
end

function tf = passes (h, tests)
  object = __go_object__ (h, "findobj");
  holds = true (1, max ([1, tests.alternative]));
  for k = 1:numel (tests)
    test = tests(k);
    met = isfield (object, lower (test.name)) && test.accepts (get (h, test.name));
    holds(test.alternative) &= met ~= test.negated;
  end
  tf = any (holds);
end
