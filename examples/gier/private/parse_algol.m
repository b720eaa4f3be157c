function block = parse_algol (source)
  % block = parse_algol (source)
  %
  % The syntax tree of a program. A node has a kind, a name or value, its parts, and
  % the position of its first token as an id. A block has variables, procedures and a
  % body. Each function here reads from the position at, and returns the next.

  source = regexprep (source, '\<comment\>[^;]*;', " ");
  tokens = [regexp(source, '\w+|:=|<=|>=|<>|\S', "match"), {"(end of text)"}];
  [block, at] = parse_block (tokens, 1);
  expect (tokens, at, "(end of text)");
end

function tree = node (kind, id, value, varargin)
  tree = struct ("kind", kind, "id", id, "value", value, "parts", {varargin});
end

function at = expect (tokens, at, wanted)
  if (! strcmp (tokens{at}, wanted))
    complain (tokens, at, ["'", wanted, "'"]);
  end
  at += 1;
end

function complain (tokens, at, wanted)
  error ("algol:syntax", "expected %s but found '%s', after '%s'", wanted, tokens{at}, strjoin (tokens(max (at - 5, 1):at-1)));
end

function yes = is_name (token)
  reserved = {"and", "array", "begin", "div", "do", "else", "end", "for", "goto", "if", "integer", "mod", ...
              "not", "or", "procedure", "step", "then", "until", "value", "while"};
  yes = isletter (token(1)) && ! any (strcmp (token, reserved));
end

function [name, at] = parse_name (tokens, at)
  name = tokens{at};
  if (! is_name (name))
    complain (tokens, at, "a name");
  end
  at += 1;
end

function [items, at] = parse_list (parse_item, separator, tokens, at)
  items = {};
  do
    [items{end+1}, at] = parse_item (tokens, at);
    at += 1;
  until (! strcmp (tokens{at-1}, separator))
  at -= 1;
end

function [value, at] = parse_constant (tokens, at)
  [tree, after] = parse_expression (tokens, at);
  if (! strcmp (tree.kind, "number"))
    complain (tokens, at, "a constant");
  end
  value = tree.value;
  at = after;
end

function [block, at] = parse_block (tokens, at)
  at = expect (tokens, at, "begin");
  block = struct ("variables", {{}}, "procedures", {{}});
  while (any (strcmp (tokens{at}, {"integer", "procedure"})))
    at += strcmp (tokens{at}, "integer");
    if (strcmp (tokens{at}, "procedure"))
      [block.procedures{end+1}, at] = parse_procedure (tokens, at + 1);
    else
      [variables, at] = parse_list (@parse_variable, ",", tokens, at + strcmp (tokens{at}, "array"));
      block.variables = [block.variables, variables];
    end
    at = expect (tokens, at, ";");
  end
  [statements, after] = parse_list (@parse_statement, ";", tokens, at);
  block.body = node ("compound", at, [], statements{:});
  at = expect (tokens, after, "end");
end

function [variable, at] = parse_variable (tokens, at)
  [name, at] = parse_name (tokens, at);
  variable = struct ("name", name, "bounds", []);
  if (strcmp (tokens{at}, "["))
    [low, at] = parse_constant (tokens, at + 1);
    [high, at] = parse_constant (tokens, expect (tokens, at, ":"));
    variable.bounds = [low, high];
    at = expect (tokens, at, "]");
  end
end

function [procedure, at] = parse_procedure (tokens, at)
  [name, at] = parse_name (tokens, at);
  parameters = {};
  if (strcmp (tokens{at}, "("))
    [parameters, at] = parse_list (@parse_name, ",", tokens, at + 1);
    at = expect (tokens, at, ")");
    for word = {"value", "integer"}
      [listed, after] = parse_list (@parse_name, ",", tokens, expect (tokens, expect (tokens, at, ";"), word{1}));
      if (! isequal (sort (listed), sort (parameters)))
        complain (tokens, at + 2, "every parameter");
      end
      at = after;
    end
  end
  at = expect (tokens, at, ";");

  if (strcmp (tokens{at}, "begin"))
    [procedure, at] = parse_block (tokens, at);
  else
    procedure = struct ("variables", {{}}, "procedures", {{}});
    [procedure.body, at] = parse_statement (tokens, at);
  end
  if (! isempty (procedure.procedures))
    error ("algol:syntax", "procedures cannot be declared inside the procedure %s", name);
  end
  procedure.name = name;
  procedure.parameters = parameters;
end

function [tree, at] = parse_statement (tokens, id)
  switch (tokens{id})
    case {";", "end"}
      tree = node ("compound", id, []);
      at = id;
    case "begin"
      [statements, at] = parse_list (@parse_statement, ";", tokens, id + 1);
      tree = node ("compound", id, [], statements{:});
      at = expect (tokens, at, "end");
    case "goto"
      [label, at] = parse_name (tokens, id + 1);
      tree = node ("goto", id, label);
    case "if"
      [condition, at] = parse_expression (tokens, id + 1);
      [consequence, at] = parse_statement (tokens, expect (tokens, at, "then"));
      tree = node ("if", id, [], condition, consequence);
      if (strcmp (tokens{at}, "else"))
        [tree.parts{3}, at] = parse_statement (tokens, at + 1);
      end
    case "for"
      [tree, at] = parse_for (tokens, id);
    otherwise
      [name, at] = parse_name (tokens, id);
      if (strcmp (tokens{at}, ":"))
        [statement, at] = parse_statement (tokens, at + 1);
        tree = node ("label", id, name, statement);
        return;
      end
      [tree, at] = parse_primary (tokens, id);
      if (strcmp (tokens{at}, ":="))
        [value, at] = parse_expression (tokens, at + 1);
        tree = node ("assign", id, [], tree, value);
      end
  end
end

function [tree, at] = parse_for (tokens, id)
  [name, at] = parse_name (tokens, id + 1);
  variable = node ("name", id + 1, name);
  [first, at] = parse_expression (tokens, expect (tokens, at, ":="));
  setting = node ("assign", id, [], variable, first);
  if (strcmp (tokens{at}, "while"))
    step = [];
    [condition, at] = parse_expression (tokens, at + 1);
  else
    [step, at] = parse_constant (tokens, expect (tokens, at, "step"));
    [limit, at] = parse_expression (tokens, expect (tokens, at, "until"));
    condition = node (merge (step < 0, ">=", "<="), id, [], variable, limit);
  end
  [body, at] = parse_statement (tokens, expect (tokens, at, "do"));
  tree = node ("for", id, step, setting, condition, body);
  tree.starts_track = strcmp (tokens{at-1}, "end") && strcmp (tokens{at}, "for");
  at += tree.starts_track;
end

function [tree, at] = parse_expression (tokens, at, level)
  levels = {{"or"}, {"and"}, {"<", "<=", "=", "<>", ">=", ">"}, {"+", "-"}, {"*", "div", "mod"}};
  if (nargin < 3)
    level = 1;
  end
  id = at;
  if (level <= 3 && strcmp (tokens{at}, "not"))
    [operand, at] = parse_expression (tokens, at + 1, 3);
    tree = node ("not", id, [], operand);
  elseif (level <= 4 && strcmp (tokens{at}, "-"))
    [operand, at] = parse_expression (tokens, at + 1, 5);
    tree = node ("-", id, [], node ("number", id, 0), operand);
    if (strcmp (operand.kind, "number"))
      tree = node ("number", id, -operand.value);
    end
  else
    [tree, at] = parse_primary (tokens, at);
  end
  while (true)
    found = find (cellfun (@(operators) any (strcmp (tokens{at}, operators)), levels));
    if (isempty (found) || found < level)
      return;
    end
    id = at;
    [right, at] = parse_expression (tokens, at + 1, found + 1);
    tree = node (tokens{id}, id, [], tree, right);
  end
end

function [tree, at] = parse_primary (tokens, id)
  if (all (isdigit (tokens{id})))
    tree = node ("number", id, str2double (tokens{id}));
    at = id + 1;
  elseif (strcmp (tokens{id}, "("))
    [tree, at] = parse_expression (tokens, id + 1);
    at = expect (tokens, at, ")");
  else
    [name, at] = parse_name (tokens, id);
    tree = node ("name", id, name);
    if (any (strcmp (tokens{at}, {"[", "("})))
      is_element = strcmp (tokens{at}, "[");
      [arguments, at] = parse_list (@parse_expression, ",", tokens, at + 1);
      tree = node (merge (is_element, "element", "call"), id, name, arguments{:});
      at = expect (tokens, at, merge (is_element, "]", ")"));
    end
  end
end
