% The work of perl and python.
function [output, status] = run_script (caller, interpreter, script, words)
  if ! (ischar (script) && ! isempty (script) && iscellstr (words))
    error ("%s: the script and its arguments must be strings", caller);
  end
  on_path = file_in_loadpath (script);
  if ! isempty (on_path)
    script = on_path;
  end
  [status, output] = run_program ([{interpreter, script}, words]);
end
