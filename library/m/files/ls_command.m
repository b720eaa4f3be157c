% command = ls_command ()
% old = ls_command (command)
%
% Give or set the command that ls runs.
function old = ls_command (command)
  persistent current = "ls -C";
  if nargin == 0 || nargout > 0
    old = current;
  end
  if nargin > 0
    if ! ischar (command)
      error ("ls_command: argument must be a character string");
    end
    current = command;
  end
end
