function upper = is_upper_tail (caller, tail)
  % upper = is_upper_tail (caller, tail)
  %
  % Read "lower" or "upper".

  upper = strcmpi (tail, "upper");
  if (! (ischar (tail) && (upper || strcmpi (tail, "lower"))))
    error ("%s: invalid value for TAIL", caller);
  end
end
