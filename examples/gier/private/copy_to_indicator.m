function indicator = copy_to_indicator (modifiers, R, overflow, operand_marks, indicator)
  % indicator = copy_to_indicator (modifiers, R, overflow, operand_marks, indicator)
  %
  % Carry out I: the groups P, Q and R take the marks, and the others their state.

  wanted = mod (modifiers, 4);
  if (wanted == 0)
    return;
  elseif (bitand (modifiers, 28) >= 20)
    bits = bitand (operand_marks, wanted);
  else
    bits = wanted * present_state (modifiers, R, overflow);
  end
  indicator += (bits - selected_bits (modifiers, indicator)) * indicator_weight (modifiers);
end
