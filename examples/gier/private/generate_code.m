function [code, frame_sizes] = generate_code (block, check_indexes)
  % [code, frame_sizes] = generate_code (block, check_indexes)
  %
  % Turn a syntax tree into a row of items for lay_out_tracks, and find how many words
  % of stack the program and each procedure need.
  %
  % A frame lies below p: the place to return to, the caller's stack floor, then
  % parameters, variables and temporaries. scope.depth counts the words in use. The
  % program's own frame never moves, so its variables have plain addresses.

  scope = struct ("names", struct (), "depth", 2, "routine", "begin", "check_indexes", check_indexes);
  for k = 1:numel (block.procedures)
    procedure = block.procedures{k};
    scope.names.(procedure.name) = struct ("kind", "procedure", "count", numel (procedure.parameters));
  end
  scope = declare (scope, block.variables, "833");
  routines = {[item("label", "begin"), uses(scope.depth), statement(block.body, scope), half("zq 0")]};
  frame_sizes.begin = frame_size (routines{1});

  for k = 1:numel (block.procedures)
    procedure = block.procedures{k};
    local = scope;
    local.depth = 2;
    local.routine = procedure.name;
    parameters = cellfun (@(name) struct ("name", name, "bounds", []), procedure.parameters, "UniformOutput", false);
    local = declare (local, [parameters, procedure.variables], "p");
    [result, local, reservation] = temporary (local);
    local.result = result;
    routines{end+1} = [item("label", procedure.name), reservation, statement(procedure.body, local), ...
                       half(["arn ", result]), half("hv leave")];
    frame_sizes.(procedure.name) = frame_size (routines{end});
  end
  code = [routines{:}];
end

function code = item (kind, text, value)
  if (nargin < 3)
    value = [];
  end
  code = struct ("kind", kind, "text", text, "value", value);
end

function code = half (text)
  code = item ("half", text);
end

function code = uses (depth)
  code = item ("uses", "", depth);
end

function words = frame_size (code)
  words = max ([code(strcmp ({code.kind}, "uses")).value]);
end

function name = label (scope, tree, role)
  name = sprintf ("%s %s %d", scope.routine, role, tree.id);
end

function scope = declare (scope, variables, base)
  for k = 1:numel (variables)
    bounds = variables{k}.bounds;
    scope.depth += 1 + sum (diff (bounds));
    scope.names.(variables{k}.name) = struct ("kind", merge (isempty (bounds), "variable", "array"), "bounds", bounds,
                                              "address", sprintf ("%s-%d", base, scope.depth));
  end
end

function [address, scope, code] = temporary (scope)
  scope.depth += 1;
  address = sprintf ("p-%d", scope.depth);
  code = uses (scope.depth);
end

function meaning = look_up (scope, name, kind)
  if (! (isfield (scope.names, name) && strcmp (scope.names.(name).kind, kind)))
    error ("algol:name", "no %s %s is declared", kind, name);
  end
  meaning = scope.names.(name);
end

function address = simple_operand (tree, scope)
  % The address of a constant or a variable, or "" for anything that takes code.
  address = "";
  if (strcmp (tree.kind, "number"))
    address = sprintf ("=%d", tree.value);
  elseif (strcmp (tree.kind, "name") && isfield (scope.names, tree.value) && strcmp (scope.names.(tree.value).kind, "variable"))
    address = scope.names.(tree.value).address;
  end
end

function code = statement (tree, scope)
  switch (tree.kind)
    case "compound"
      parts = cellfun (@(part) statement (part, scope), tree.parts, "UniformOutput", false);
      code = [uses(scope.depth), parts{:}];
    case "assign"
      code = assignment (tree.parts{1}, tree.parts{2}, scope);
    case "label"
      code = [item("label", [scope.routine, " ", tree.value]), statement(tree.parts{1}, scope)];
    case "goto"
      code = item ("jump", [scope.routine, " ", tree.value], "");
    case "if"
      otherwise_at = label (scope, tree, "else");
      code = [branch(tree.parts{1}, false, otherwise_at, scope), statement(tree.parts{2}, scope)];
      if (numel (tree.parts) == 2)
        code = [code, item("label", otherwise_at)];
      else
        done = label (scope, tree, "done");
        code = [code, item("jump", done, ""), item("label", otherwise_at), statement(tree.parts{3}, scope), item("label", done)];
      end
    case "for"
      code = loop (tree, scope);
    otherwise
      code = call (tree, scope);
  end
end

function code = loop (tree, scope)
  [setting, condition, body] = tree.parts{:};
  again = label (scope, tree, "again");
  done = label (scope, tree, "done");
  top = item ("label", again, tree.starts_track);
  if (isempty (tree.value))
    head = [top, statement(setting, scope)];
    step = uses (scope.depth);
  else
    head = [statement(setting, scope), top];
    variable = look_up (scope, setting.parts{1}.value, "variable");
    step = [half(sprintf ("arn =%d", tree.value)), half(["ac ", variable.address])];
  end
  code = [head, branch(condition, false, done, scope), statement(body, scope), step, item("jump", again, ""), item("label", done)];
end

function code = assignment (target, value, scope)
  code = uses (scope.depth);
  if (strcmp (target.kind, "element"))
    code = element_address (target, scope);
    [pointer, scope, reservation] = temporary (scope);
    code = [code, reservation, half(["gr ", pointer])];
    address = ["(", pointer, ")"];
  elseif (strcmp (target.value, scope.routine))
    address = scope.result;
  else
    address = look_up (scope, target.value, "variable").address;
  end

  source = simple_operand (value, scope);
  if (isempty (source))
    code = [code, expression(value, scope), half(["gr ", address])];
  else
    code = [code, half(["pm ", source]), half(["gm ", address])];
  end
end

function code = element_address (tree, scope)
  % Leaves the address in bits 0-9 of R, and zeros in the rest.
  array = look_up (scope, tree.value, "array");
  if (! isscalar (tree.parts))
    error ("algol:name", "the array %s has one subscript", tree.value);
  end
  code = expression (tree.parts{1}, scope);
  origin = array.bounds(1);
  if (scope.check_indexes || origin < 0)
    code = [code, half(sprintf ("sr =%d", origin))];
    origin = 0;
  end
  if (scope.check_indexes)
    count = sprintf (" =%d", diff (array.bounds) + 1);
    code = [code, item("full", "zq 1 LT"), half(["sr", count]), item("full", "zq 1 NT"), half(["ar", count])];
  end
  code = [code, half("ck -10"), item("full", sprintf ("ar %s-%d D", array.address, origin))];
end

function code = expression (tree, scope)
  % Leaves the value in R.
  address = simple_operand (tree, scope);
  if (! isempty (address))
    code = half (["arn ", address]);
    return;
  end
  switch (tree.kind)
    case "element"
      code = [element_address(tree, scope), half("gr pointer"), half("arn (pointer)")];
    case {"call", "name"}
      code = call (tree, scope);
    case {"+", "-", "*", "div", "mod"}
      code = arithmetic (tree.kind, tree.parts{1}, tree.parts{2}, scope);
    otherwise
      error ("algol:type", "'%s' gives a truth value where a number is needed", tree.kind);
  end
end

function code = arithmetic (operator, left, right, scope)
  code = uses (scope.depth);
  address = simple_operand (right, scope);
  if (isempty (address))
    code = expression (right, scope);
    [address, scope, reservation] = temporary (scope);
    code = [code, reservation, half(["gr ", address])];
  end
  code = [code, expression(left, scope)];
  switch (operator)
    case "+"
      code = [code, half(["ar ", address])];
    case "-"
      code = [code, half(["sr ", address])];
    case "*"
      code = [code, half("xr"), half(["mln ", address]), half("tl 39")];
    case "div"
      code = [code, half("tl -39"), half(["dl ", address])];
    case "mod"
      code = [code, half("tl -39"), item("full", ["dl ", address, " X"])];
  end
end

function code = branch (tree, sense, target, scope)
  % Jumps to target if the truth of the condition equals sense.
  switch (tree.kind)
    case "not"
      code = branch (tree.parts{1}, ! sense, target, scope);
    case {"and", "or"}
      decisive = strcmp (tree.kind, "or");
      past = label (scope, tree, "past");
      code = [branch(tree.parts{1}, decisive, merge (sense == decisive, target, past), scope), ...
              branch(tree.parts{2}, sense, target, scope), item("label", past)];
    case {"<", "<=", "=", "<>", ">=", ">"}
      operands = tree.parts;
      if (any (strcmp (tree.kind, {">", "<="})))
        operands = operands([2, 1]);
      end
      holds = sense == any (strcmp (tree.kind, {"<", "=", ">"}));
      group = merge (any (strcmp (tree.kind, {"=", "<>"})), "Z", "T");
      code = [arithmetic("-", operands{:}, scope), item("jump", target, [merge(holds, "L", "N"), group])];
    otherwise
      error ("algol:type", "a condition must be a comparison");
  end
end

function code = call (tree, scope)
  if (strcmp (tree.value, "clock") && isempty (tree.parts))
    code = half ("zl");
    return;
  elseif (strcmp (tree.value, "writechar") && isscalar (tree.parts))
    code = [expression(tree.parts{1}, scope), half("ck -10"), half("gr pointer"), half("sy (pointer)")];
    return;
  elseif (look_up (scope, tree.value, "procedure").count != numel (tree.parts))
    error ("algol:name", "wrong number of parameters for %s", tree.value);
  end

  % The parameters are put where the new frame will find them.
  depth = scope.depth;
  scope.depth += 2;
  code = uses (scope.depth);
  for k = 1:numel (tree.parts)
    value = expression (tree.parts{k}, scope);
    [address, scope, reservation] = temporary (scope);
    code = [code, value, reservation, half(["gr ", address])];
  end
  code = [code, half(sprintf ("pp p-%d", depth)), item("call", tree.value), half(sprintf ("pp p+%d", depth))];
end
