function operand = parse_operand (text)
  % operand = parse_operand (text)
  %
  % Read one operand. Its kind is "r" for a register, with a group and an index; "m" for
  % memory, with a space and either a pointer's index and its update or a value; "#" for
  % an immediate value; or "-" for none, from empty text. is_long says that it needs a
  % second word.

  operand = struct ("kind", "-", "name", text, "group", "", "index", 0, "space", "x", "value", 0, "is_long", false,
                    "step", 0, "offset_sign", 0, "uses_moved", false, "updates", true);
  if (isempty (text))
    return;
  elseif (text(1) == "#")
    operand.kind = "#";
    [operand.value, operand.is_long] = parse_number (text(2:end), 256);
  elseif (regexp (text, '^[xy]:.', "once"))
    operand.kind = "m";
    operand.space = text(1);
    if (any (text == "("))
      operand = parse_pointer (operand, text(3:end));
    else
      [operand.value, operand.is_long] = parse_number (text(3:end), 64);
      operand.value = mod (operand.value, 65536);
    end
  else
    operand.kind = "r";
    [operand.group, operand.index] = parse_register (text);
  end
end

function [value, is_long] = parse_number (text, short_limit)
  if (isempty (regexp (text, '^>?(-?\d+|\$[0-9a-f]+)$', "once")))
    error ("'%s' is not a number", text);
  end
  is_long = text(1) == ">";
  text = text(1+is_long:end);
  if (text(1) == "$")
    value = hex2dec (text(2:end));
  else
    value = str2double (text);
  end
  if (value < -2^23 || value >= 2^24)
    error ("%s does not fit in a word", text);
  end
  value = mod (value, 2^24);
  is_long = is_long || value >= short_limit;
end

function [group, index] = parse_register (name)
  groups = {"data", {"x0", "x1", "y0", "y1"}; "accumulator", {"a", "b"}; "pair", {"x", "y"}
            "low", {"a0", "b0"}; "middle", {"a1", "b1"}; "extension", {"a2", "b2"}};
  for k = 1:rows (groups)
    group = groups{k,1};
    index = find (strcmp (name, groups{k,2}));
    if (! isempty (index))
      return;
    end
  end
  if (isempty (regexp (name, '^[rnm][0-7]$', "once")))
    error ("unknown register '%s'", name);
  end
  group = "address";
  index = 8 * (find (name(1) == "rnm") - 1) + name(2) - "0" + 1;
end

function operand = parse_pointer (operand, text)
  % The mode, its step, the sign of its offset, and whether it uses and keeps the result.
  modes = {"(r)", 0, 0, false, true; "(r)+", 1, 0, false, true; "(r)-", -1, 0, false, true
           "(r)+n", 0, 1, false, true; "(r)-n", 0, -1, false, true
           "(r+n)", 0, 1, true, false; "-(r)", -1, 0, true, true};
  digits = text(isdigit (text));
  row = strcmp (text(! isdigit (text)), modes(:,1));
  if (! any (row) || isempty (digits) || any (digits != digits(1)) || digits(1) > "7")
    error ("'%s' is not an addressing mode", text);
  end
  operand.index = digits(1) - "0" + 1;
  [operand.step, operand.offset_sign, operand.uses_moved, operand.updates] = modes{row,2:end};
end
