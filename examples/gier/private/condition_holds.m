function yes = condition_holds (modifiers, R, overflow, operand_marks, indicator)
  % yes = condition_holds (modifiers, R, overflow, operand_marks, indicator)
  %
  % Whether an instruction with the condition L (all set) or N (all clear) runs.

  wanted = mod (modifiers, 4);
  if (wanted == 0)
    wanted = 1;
    found = double (present_state (modifiers, R, overflow));
  elseif (bitand (modifiers, 28))
    found = selected_bits (modifiers, indicator);
  else
    found = bitand (operand_marks, wanted);
  end
  yes = found == merge (bitand (modifiers, 32) != 0, wanted, 0);
end
