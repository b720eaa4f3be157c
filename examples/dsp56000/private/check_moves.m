function check_moves (moves, accumulator)
  % check_moves (moves, accumulator)
  %
  % Raise an error unless the instruction set has these parallel moves, beside an
  % operation that writes the given accumulator, or none if that is 0.

  for move = moves
    kinds = [move.source.kind, move.destination.kind];
    if (! any (strcmp (kinds, {"rr", "mr", "rm", "#r", "--"})))
      error ("a move goes between memory and a register, or from a register or a number to a register");
    elseif (any (strcmp ("pair", {move.source.group, move.destination.group})))
      error ("X and Y cannot be moved as pairs");
    elseif (accumulator > 0 && accumulator_of (move.destination) == accumulator)
      error ("a move cannot write the accumulator that the operation writes");
    end
  end
  if (numel (moves) > 2)
    error ("an instruction has at most two moves");
  elseif (numel (moves) < 2)
    return;
  end

  [first, second] = deal (moves(1), moves(2));
  if (first.destination.kind == "r" && strcmp (first.destination.name, second.destination.name))
    error ("two moves cannot write the same register");
  elseif (! (fits_field (first, "x") && fits_field (second, "y")) || (first.access.kind != "m" && second.access.kind != "m"))
    error ("a double move has an X field, with X0, X1, A or B, then a Y field, with Y0, Y1, A or B");
  elseif (first.access.kind == "m" && second.access.kind == "m")
    if (! (is_simple (first.access) && is_simple (second.access)))
      error ("an XY move allows only (Rn), (Rn)+, (Rn)- and (Rn)+Nn");
    elseif ((first.access.index <= 4) == (second.access.index <= 4))
      error ("an XY move needs one pointer from R0-R3 and one from R4-R7");
    end
  end
end

function index = accumulator_of (operand)
  index = operand.index * any (strcmp (operand.group, {"accumulator", "low", "middle", "extension"}));
end

function yes = fits_field (move, space)
  % Beside an access to one space, an accumulator may be copied to the other's registers.
  inputs = {[space, "0"], [space, "1"]};
  if (move.access.kind == "m")
    register = merge (move.source.kind == "m", move.destination.name, move.source.name);
    yes = move.access.space == space && any (strcmp (register, [inputs, {"a", "b"}]));
  else
    yes = strcmp (move.source.group, "accumulator") && any (strcmp (move.destination.name, inputs));
  end
end

function yes = is_simple (access)
  yes = access.index > 0 && ! access.uses_moved && access.offset_sign >= 0;
end
