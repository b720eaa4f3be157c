% The work of copyfile and movefile. A failure is an error if the caller's caller takes no status.
function [ok, message, identifier] = transfer_files (caller, command, source, target, wants_status)
  if ! (ischar (source) || iscellstr (source))
    error ("%s: F1 must be a string or a cell array of strings", caller);
  elseif ! ischar (target)
    error ("%s: F2 must be a string", caller);
  end
  files = matching_files (source);
  target = tilde_expand (target);
  if isempty (files)
    [ok, message] = deal (false, sprintf ("no files match '%s'", strjoin (cellstr (source), "', '")));
  elseif numel (files) > 1 && ! isfolder (target)
    [ok, message] = deal (false, "the target for several files must be a directory");
  else
    [status, message] = run_program ([command(:); {"--"}; files; {target}]);
    [ok, message] = deal (status == 0, strtrim (message));
  end
  identifier = merge (ok, "", caller);
  if ! (ok || wants_status)
    error ("%s: %s", caller, message);
  end
end
