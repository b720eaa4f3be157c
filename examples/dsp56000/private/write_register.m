function cpu = write_register (cpu, register, word)
  % cpu = write_register (cpu, register, word)
  %
  % Move a word into a register. A whole accumulator is extended on both sides; a part
  % of one changes alone.

  index = register.index;
  switch (register.group)
    case "data"
      cpu.data(index) = word;
    case "accumulator"
      cpu.high(index) = signed (word, 24);
      cpu.low(index) = 0;
    case "address"
      cpu.address(index) = mod (word, 65536);
    case "low"
      cpu.low(index) = word;
    case "middle"
      cpu.high(index) += word - mod (cpu.high(index), 2^24);
    case "extension"
      cpu.high(index) = signed (word, 8) * 2^24 + mod (cpu.high(index), 2^24);
  end
end
