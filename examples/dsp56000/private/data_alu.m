function cpu = data_alu (cpu, instruction)
  % cpu = data_alu (cpu, instruction)
  %
  % Carry out an operation on a 56-bit accumulator, and set the flags.

  operation = instruction.operation;
  sources = instruction.sources;
  target = instruction.accumulator;
  high = cpu.high(target);
  low = cpu.low(target);

  switch (operation)
    case {"add", "sub", "cmp"}
      [other_high, other_low] = aligned (cpu, sources(1));
      direction = merge (strcmp (operation, "add"), 1, -1);
      low += direction * other_low;
      unsigned = mod (high, 2^32) + direction * mod (other_high, 2^32) + floor (low / 2^24);
      cpu.carry = unsigned < 0 || unsigned >= 2^32;
      high += direction * other_high;
    case "tfr"
      [cpu.high(target), cpu.low(target)] = aligned (cpu, sources(1));
      return;
    case {"mpy", "mac", "mpyr", "macr"}
      if (operation(2) == "p")
        high = low = 0;
      end
      % Doubling the product of two fractions lines it up with A1:A0.
      low += 2 * instruction.sign * signed (cpu.data(sources(1).index), 24) * signed (cpu.data(sources(2).index), 24);
    case "clr"
      high = low = 0;
    case {"neg", "abs"}
      if (high < 0 || strcmp (operation, "neg"))
        high = -high;
        low = -low;
      end
    case "asl"
      cpu.carry = high < 0;
      high *= 2;
      low *= 2;
    case "asr"
      cpu.carry = mod (low, 2) == 1;
      low = floor (low / 2) + mod (high, 2) * 2^23;
      high = floor (high / 2);
    case {"tst", "rnd"}
    otherwise
      cpu = logical_operation (cpu, operation, sources, target);
      return;
  end

  high += floor (low / 2^24);
  low = mod (low, 2^24);
  if (instruction.rounds)
    % To the nearest, and from a tie to the even.
    high += low > 2^23 || (low == 2^23 && mod (high, 2) == 1);
    low = 0;
  end
  cpu.overflow = high != signed (high, 32);
  high = signed (high, 32);
  cpu.limit = cpu.limit || cpu.overflow;
  cpu.zero = high == 0 && low == 0;
  cpu.negative = high < 0;
  cpu.extension = high != signed (high, 24);
  cpu.unnormalised = signed (high, 24) == signed (high, 23);
  if (! strcmp (operation, "cmp"))
    cpu.high(target) = high;
    cpu.low(target) = low;
  end
end

function [high, low] = aligned (cpu, source)
  switch (source.group)
    case "data"
      high = signed (cpu.data(source.index), 24);
      low = 0;
    case "accumulator"
      high = cpu.high(source.index);
      low = cpu.low(source.index);
    case "pair"
      high = signed (cpu.data(2*source.index), 24);
      low = cpu.data(2*source.index-1);
  end
end

function cpu = logical_operation (cpu, operation, sources, target)
  % These see only bits 47-24.
  old = mod (cpu.high(target), 2^24);
  switch (operation)
    case {"lsr", "ror"}
      word = floor (old / 2) + 2^23 * (cpu.carry && operation(1) == "r");
      cpu.carry = mod (old, 2) == 1;
    case {"lsl", "rol"}
      word = mod (2 * old, 2^24) + (cpu.carry && operation(1) == "r");
      cpu.carry = old >= 2^23;
    case "not"
      word = 2^24 - 1 - old;
    case "and"
      word = bitand (old, cpu.data(sources(1).index));
    case "or"
      word = bitor (old, cpu.data(sources(1).index));
    case "eor"
      word = bitxor (old, cpu.data(sources(1).index));
  end
  cpu.high(target) += word - old;
  cpu.zero = word == 0;
  cpu.negative = word >= 2^23;
  cpu.overflow = false;
end
