% As run_program, for a caller to whom a failure is an error. The output comes as a column of lines.
function lines = run_or_fail (caller, words, folder = ".")
  [status, output] = run_program (words, folder);
  if status != 0
    error ("%s: %s failed with status %d: %s", caller, words{1}, status, strtrim (output));
  end
  lines = ostrsplit (output, "\n", true)(:);
end
