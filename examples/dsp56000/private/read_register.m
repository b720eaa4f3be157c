function [word, limit] = read_register (cpu, register)
  % [word, limit] = read_register (cpu, register)
  %
  % The word that a register puts on the bus, and the limit flag afterwards. A whole
  % accumulator that does not fit is limited here, not in the adder.

  limit = cpu.limit;
  index = register.index;
  switch (register.group)
    case "data"
      word = cpu.data(index);
    case "accumulator"
      word = min (max (cpu.high(index), -2^23), 2^23 - 1);
      limit = limit || word != cpu.high(index);
    case "address"
      word = cpu.address(index);
    case "low"
      word = cpu.low(index);
    case "middle"
      word = cpu.high(index);
    case "extension"
      word = floor (cpu.high(index) / 2^24);
  end
  word = mod (word, 2^24);
end
