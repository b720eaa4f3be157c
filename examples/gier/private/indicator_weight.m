function weight = indicator_weight (modifiers)
  % weight = indicator_weight (modifiers)
  %
  % The value of the B bit in the indicator group that an instruction names. The
  % indicator is OA OB TA TB PA PB QA QB RA RB, and Z shares the O bits.

  group = bitand (modifiers, 28) / 4;
  if (group == 1)
    error ("gier:unsupported", "the console switches are not simulated");
  end
  weight = 4 ^ (7 - max (group, 3));
end
