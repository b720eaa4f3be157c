function [program, words] = dsp_assemble (lines)
  % [program, words] = dsp_assemble (lines)
  %
  % Assemble a cell of lines in Motorola's syntax into decoded instructions for
  % dsp_run, and count the words that they would fill. A line is
  %
  %   label:  add y0,a  x:(r1)+n1,b  b,y:(r6)+n6  ; comment
  %
  % What the processor cannot do is an error with the identifier dsp:assembly.

  labels = struct ();
  statements = {};
  for line = strtrim (regexprep (lower (lines(:)'), ";.*", ""))
    fields = regexp (line{1}, '\S+', "match");
    if (! isempty (fields) && fields{1}(end) == ":")
      labels.(fields{1}(1:end-1)) = numel (statements) + 1;
      fields(1) = [];
    end
    if (! isempty (fields))
      statements{end+1} = fields;
    end
  end

  program = struct ([]);
  try
    for k = 1:numel (statements)
      program(k) = decode (statements{k}, labels, k);
    end
    for k = 1:numel (program)
      check_sequence (program, k);
    end
  catch failure
    error ("dsp:assembly", "%s, in '%s'", failure.message, strjoin (statements{k}));
  end
  words = sum ([program.words]);
end

function instruction = decode (fields, labels, position)
  name = fields{1};
  fields(end+1) = {""};
  operands = strsplit (fields{2}, ",");
  move_fields = fields(3:end-1);
  instruction = struct ("class", name, "operation", name, "sources", [], "accumulator", 0, "sign", 1,
                        "rounds", any (strcmp (name, {"rnd", "mpyr", "macr"})), "condition", name(2:end),
                        "target", 0, "moves", [], "words", 1, "cycles", 1);
  conditions = {"cc", "cs", "ne", "eq", "pl", "mi", "ge", "lt", "gt", "le", "ec", "es", "lc", "ls", "nn", "nr"};
  is_conditional = any (strcmp (name(2:end), conditions));

  if (strcmp (name, "move"))
    instruction = with_moves (instruction, fields(2:end-1));
  elseif (any (strcmp (name, {"nop", "rts", "jmp", "jsr", "do", "rep"})) || (name(1) == "j" && is_conditional))
    if (! isempty (move_fields))
      error ("%s allows no parallel move", name);
    end
    instruction = decode_control (instruction, operands, labels, position);
  elseif (name(1) == "t" && is_conditional)
    if (numel (move_fields) > 1 || ! all (cellfun (@(field) any (regexp (field, '^r\d,r\d$')), move_fields)))
      error ("%s allows no parallel move but a copy from one pointer to another", name);
    end
    instruction.operation = "tfr";
    instruction = with_moves (decode_arithmetic (instruction, operands), move_fields);
    instruction.class = "transfer";
  else
    instruction = with_moves (decode_arithmetic (instruction, operands), move_fields);
  end
end

function instruction = decode_control (instruction, operands, labels, position)
  name = instruction.class;
  wanted = strcmp (name, "do") + ! any (strcmp (name, {"nop", "rts"}));
  if (nnz (! cellfun ("isempty", operands)) != wanted)
    error ("%s takes %d operands", name, wanted);
  end
  if (name(1) == "j" || strcmp (name, "do"))
    if (! isfield (labels, operands{end}))
      error ("unknown label '%s'", operands{end});
    end
    instruction.target = labels.(operands{end});
    % As in Motorola's assembler, an address not yet known takes a second word.
    instruction.words = 1 + (instruction.target > position);
  end
  instruction.cycles = instruction.words + ! strcmp (name, "nop");
  if (any (strcmp (name, {"do", "rep"})))
    instruction.moves = make_move (operands{1}, "");
    if (instruction.moves.source.kind == "#" && instruction.moves.source.value >= 4096)
      error ("an immediate count has 12 bits");
    end
  elseif (name(1) == "j" && ! strcmp (name, "jsr"))
    instruction.class = "jump";
  end
end

function instruction = decode_arithmetic (instruction, operands)
  switch (instruction.operation)
    case {"add", "sub"}
      groups = {{"data", "accumulator", "pair"}};
    case {"cmp", "tfr"}
      groups = {{"data", "accumulator"}};
    case {"and", "or", "eor"}
      groups = {{"data"}};
    case {"mpy", "mac", "mpyr", "macr"}
      groups = {{"data"}, {"data"}};
      instruction.sign = merge (strncmp (operands{1}, "-", 1), -1, 1);
      operands{1} = regexprep (operands{1}, '^[+-]', "");
    case {"abs", "asl", "asr", "clr", "lsl", "lsr", "neg", "not", "rnd", "rol", "ror", "tst"}
      groups = {};
    otherwise
      error ("unknown operation '%s'", instruction.operation);
  end
  groups{end+1} = {"accumulator"};
  parsed = cellfun (@parse_operand, operands, "UniformOutput", false);
  parsed = [parsed{:}];
  if (numel (parsed) != numel (groups) || ! all (cellfun (@(group, allowed) any (strcmp (group, allowed)), {parsed.group}, groups)))
    error ("wrong operands for %s", instruction.operation);
  elseif (numel (operands) > 1 && strcmp (operands{1}, operands{2}) && ! any (strcmp (operands{1}, {"x0", "y0"})))
    error ("%s cannot be both operands", operands{1});
  end
  instruction.class = "alu";
  instruction.sources = parsed(1:end-1);
  instruction.accumulator = parsed(end).index;
end

function instruction = with_moves (instruction, fields)
  for field = fields
    ends = strsplit (field{1}, ",");
    if (isscalar (ends) && ends{1}(1) == "(")
      move = make_move ("", "");
      move.access = parse_operand (["x:", ends{1}]);
    elseif (numel (ends) == 2)
      move = make_move (ends{:});
    else
      error ("'%s' is not a move", field{1});
    end
    is_long = move.source.is_long || move.destination.is_long;
    instruction.words += is_long;
    instruction.cycles += is_long || move.access.uses_moved;
    instruction.moves = [instruction.moves, move];
  end
  writes = ! any (strcmp (instruction.operation, {"cmp", "tst"}));
  check_moves (instruction.moves, instruction.accumulator * writes);
end

function move = make_move (from, to)
  move.source = parse_operand (from);
  move.destination = parse_operand (to);
  move.access = move.source;
  if (move.destination.kind == "m")
    move.access = move.destination;
  elseif (move.source.kind == "#" && ! move.source.is_long && any (strcmp (move.destination.group, {"data", "accumulator"})))
    % A short immediate is a fraction for these registers, and an integer for the rest.
    move.source.value *= 65536;
  end
end

function check_sequence (program, k)
  instruction = program(k);
  if (strcmp (instruction.class, "do"))
    body = program(k+1:instruction.target-1);
    if (isempty (body))
      error ("a loop must end after it begins");
    elseif (! any (strcmp (body(end).class, {"alu", "move", "transfer", "nop"})))
      error ("a loop cannot end with a change of flow");
    elseif (any ([body(strcmp ({body.class}, "do")).target] >= instruction.target))
      error ("an inner loop must end before the outer one");
    end
  elseif (strcmp (instruction.class, "rep") && (k == numel (program) || program(k+1).words > 1))
    error ("rep needs a one-word instruction after it");
  end

  if (k > 1)
    for earlier = program(k-1).moves
      if (strcmp (earlier.destination.group, "address") && addresses_with (instruction, earlier.destination.index))
        error ("%s would still have its old value", earlier.destination.name);
      end
    end
  end
end

function yes = addresses_with (instruction, register)
  yes = false;
  for move = instruction.moves
    pointer = move.access.index;
    if (move.access.kind == "m" && pointer > 0)
      yes = yes || any (register == pointer + [0, 16, 8 * abs(move.access.offset_sign)]);
    end
  end
end
