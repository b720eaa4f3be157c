% The cycles that VSADD takes for each element, measured in all eight placements of
% its input, scalar and output.
%
%   ottava examples/dsp56000/vsadd_cycles.m [COUNT]
%
% The last column has both vectors off the chip, where they share one bus.

addpath (fileparts (mfilename ("fullpath")));
count = str2double ([argv(); {"100"}]{1});
if (! (count >= 4 && count <= 16384 && mod (count, 4) == 0))
  error ("COUNT must be a multiple of 4, up to 16384");
end

function cycles = cycles_an_element (placement, style, input_address, count)
  % An input on the chip is too short for a long count, so it is read as a ring.
  program = dsp_assemble (vsadd_source (placement, style));
  dsp = dsp_machine ();
  dsp.cpu.address(18) = 127;
  [~, all_cycles] = vsadd (dsp, program, [input_address, 1, 8, 32768, 1, count]);
  [~, half_cycles] = vsadd (dsp, program, [input_address, 1, 8, 32768, 1, count / 2]);
  cycles = (all_cycles - half_cycles) / (count / 2);
end

printf ("%-9s %6s %7s %8s\n", "placement", "simple", "doubled", "off chip");
for number = 0:7
  placement = "xy"(bitget (number, 3:-1:1) + 1);
  printf ("%-9s %6g %7g %8g\n", placement, cycles_an_element (placement, "simple", 128, count),
          cycles_an_element (placement, "doubled", 128, count), cycles_an_element (placement, "doubled", 16384, count));
end
