function is_set = present_state (modifiers, R, overflow)
  % is_set = present_state (modifiers, R, overflow)
  %
  % What the group Z, O or T of an instruction stands for: R is zero, the last sum
  % overflowed, or R is negative.

  switch (bitand (modifiers, 28) / 4)
    case 2
      is_set = R == 0;
    case 3
      is_set = overflow;
    case 4
      is_set = R < 0;
    otherwise
      error ("gier:unsupported", "a condition on this group needs A, B or C");
  end
end
