% Run a program with these words as its arguments, whatever characters they hold. The output
% includes its complaints. A folder, if given, is where it runs.
function [status, output] = run_program (words, folder = ".")
  quoted = @(word) ["'", strrep(word, "'", "'\\''"), "'"];
  line = strjoin (cellfun (quoted, words(:)', "UniformOutput", false), " ");
  [status, output] = system (["{ cd -- ", quoted(folder), " && ", line, "; } 2>&1"]);
end
