function [address, cpu] = effective_address (cpu, access)
  % [address, cpu] = effective_address (cpu, access)
  %
  % The address unit: where a memory operand points, and its pointer afterwards.

  if (access.index == 0)
    address = access.value;
    return;
  end
  address = cpu.address(access.index);
  change = access.step + access.offset_sign * signed (cpu.address(access.index+8), 16);
  modifier = cpu.address(access.index+16);
  if (modifier == 65535)
    moved = mod (address + change, 65536);
  elseif (modifier >= 1 && modifier < 32768)
    % A circular buffer starts at a multiple of the power of two that holds it.
    start = address - mod (address, 2 ^ nextpow2 (modifier + 1));
    moved = start + mod (address - start + change, modifier + 1);
  else
    error ("dsp:unsupported", "only linear and modulo addressing are simulated");
  end
  if (access.uses_moved)
    address = moved;
  end
  if (access.updates)
    cpu.address(access.index) = moved;
  end
end
