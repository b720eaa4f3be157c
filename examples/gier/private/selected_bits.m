function bits = selected_bits (modifiers, indicator)
  % bits = selected_bits (modifiers, indicator)
  %
  % The bits A and B of an instruction, as marks: as they stand if it names no
  % group, and otherwise those of them that are set in the group.

  bits = mod (modifiers, 4);
  if (bitand (modifiers, 28))
    bits = bitand (bits, floor (indicator / indicator_weight (modifiers)));
  end
end
