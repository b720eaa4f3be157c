% [status, output] = unix (command)
% [status, output] = unix (command, "-echo")
%
% Run a command in the shell. Its output is printed if it is not asked for, or with "-echo".
function [status, output] = unix (command, echo_option)
  if nargin < 1
    print_usage ();
  end
  [status, output] = system (command);
  if nargin > 1 || nargout < 2
    puts (output);
  end
end
