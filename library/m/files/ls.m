% ls options files
% names = ls (...)
%
% List files with the system's ls command. The result has a name in each row.
function names = ls (varargin)
  if ! iscellstr (varargin)
    error ("ls: all arguments must be character strings");
  end
  words = ostrsplit (ls_command (), " ", true)(:);
  if nargout > 0
    words{end+1, 1} = "-1";
  end
  for argument = separate_options (varargin)
    matches = matching_files (argument{1});
    words = [words; merge(isempty (matches), argument, matches)];
  end
  if nargout > 0
    names = char (run_or_fail ("ls", words));
  else
    cellfun (@disp, run_or_fail ("ls", words));
  end
end

% One argument may hold both options and names, as in "-l /".
function words = separate_options (arguments)
  words = {};
  for argument = arguments
    if strncmp (argument{1}, "-", 1)
      argument = ostrsplit (argument{1}, " ", true);
    end
    words = [words, argument];
  end
end
