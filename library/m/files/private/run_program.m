% Run a program with these words as its arguments, whatever characters they hold. The output
% includes its complaints. A folder, if given, is where it runs.
function [status, output] = run_program (words, folder = ".")
  [status, output] = system (["{ cd -- ", shell_words({folder}), " && ", shell_words(words), "; } 2>&1"]);
end
