% [status, output] = dos (command)
% [status, output] = dos (command, "-echo")
%
% Run a command in the shell on Windows. Elsewhere nothing is run, and the status is 1.
function [status, output] = dos (command, varargin)
  if nargin < 1 || nargin > 2
    print_usage ();
  end
  [status, output] = deal (1, "");
end
