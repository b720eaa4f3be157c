function [dsp, cycles, executed] = dsp_run (dsp, program)
  % [dsp, cycles, executed] = dsp_run (dsp, program)
  %
  % Run a program from dsp_assemble, held on the chip, until it passes its last
  % instruction. cycles counts instruction cycles, of two clocks each, and executed
  % counts instructions.

  cpu = dsp.cpu;
  memory = dsp.memory;
  % The system stack, 15 deep. A subroutine takes one level and a loop two.
  returns = loop_starts = loop_ends = loop_counts = zeros (1, 15);
  calls = loops = 0;
  repeats = 0;
  values = locations = zeros (1, 2);
  counter = 1;
  cycles = executed = 0;

  while (counter <= numel (program))
    instruction = program(counter);
    moves = instruction.moves;
    cycles += instruction.cycles;
    executed += 1;
    next = counter + 1;

    % Every source is read before anything is written.
    external_accesses = 0;
    for k = 1:numel (moves)
      move = moves(k);
      if (move.source.kind == "r")
        [values(k), cpu.limit] = read_register (cpu, move.source);
      elseif (move.source.kind == "#")
        values(k) = move.source.value;
      end
      if (move.access.kind == "m")
        [address, cpu] = effective_address (cpu, move.access);
        locations(k) = dsp_location (move.access.space, address);
        external_accesses += address >= 256 && move.destination.kind != "-";
        if (move.source.kind == "m")
          values(k) = memory(locations(k));
        end
      end
    end
    % X and Y share the one external bus.
    cycles += external_accesses == 2;

    switch (instruction.class)
      case "alu"
        cpu = data_alu (cpu, instruction);
      case "transfer"
        if (condition_holds (cpu, instruction.condition))
          cpu = data_alu (cpu, instruction);
        else
          moves = [];
        end
      case "jump"
        if (condition_holds (cpu, instruction.condition))
          next = instruction.target;
        end
      case "jsr"
        calls += 1;
        returns(calls) = next;
        next = instruction.target;
      case "rts"
        if (calls == 0)
          error ("dsp:stack", "rts with nothing on the stack");
        end
        next = returns(calls);
        calls -= 1;
      case "do"
        loops += 1;
        loop_starts(loops) = next;
        loop_ends(loops) = instruction.target;
        loop_counts(loops) = pass_count (values(1));
      case "rep"
        repeats = pass_count (values(1)) + 1;
    end
    if (calls + 2 * loops > 15)
      error ("dsp:stack", "the system stack overflowed");
    end

    for k = 1:numel (moves)
      destination = moves(k).destination;
      if (destination.kind == "r")
        cpu = write_register (cpu, destination, values(k));
      elseif (destination.kind == "m")
        memory(locations(k)) = values(k);
      end
    end

    repeats = max (repeats - 1, 0);
    if (repeats > 0 && ! strcmp (instruction.class, "rep"))
      next = counter;
    elseif (loops > 0 && next == loop_ends(loops) && next == counter + 1)
      loop_counts(loops) -= 1;
      if (loop_counts(loops) > 0)
        next = loop_starts(loops);
      else
        loops -= 1;
      end
    end
    counter = next;
  end
  dsp.cpu = cpu;
  dsp.memory = memory;
end

function count = pass_count (word)
  % The counter has 16 bits and is tested after it is decremented, so 0 means 65536.
  count = mod (word - 1, 65536) + 1;
end

function yes = condition_holds (cpu, condition)
  switch (condition)
    case "mp"  % jmp
      yes = true;
    case {"cs", "cc"}
      yes = cpu.carry;
    case {"eq", "ne"}
      yes = cpu.zero;
    case {"mi", "pl"}
      yes = cpu.negative;
    case {"lt", "ge"}
      yes = cpu.negative != cpu.overflow;
    case {"le", "gt"}
      yes = cpu.zero || cpu.negative != cpu.overflow;
    case {"es", "ec"}
      yes = cpu.extension;
    case {"ls", "lc"}
      yes = cpu.limit;
    case {"nr", "nn"}
      yes = cpu.zero || ! (cpu.unnormalised || cpu.extension);
  end
  yes = yes != any (strcmp (condition, {"cc", "ne", "pl", "ge", "gt", "ec", "lc", "nn"}));
end
