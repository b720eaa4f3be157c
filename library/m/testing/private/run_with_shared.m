% [shared, problem] = run_with_shared (code, shared)
%
% Run code as the body of a function whose only variables are the fields of shared,
% and return their new values.  problem is the error that it raised, or empty.
function [shared, problem] = run_with_shared (code, shared)
  names = fieldnames (shared);
  values = struct2cell (shared);
  list = strjoin (names.', ", ");
  problem = [];
  try
    eval (sprintf ("function [%s] = __test__ (%s)\n%s\nend", list, list, code));
    if (isempty (names))
      __test__ ();
    else
      [values{:}] = __test__ (values{:});
      shared = cell2struct (values, names, 1);
    end
  catch problem
  end
  clear ("-f", "__test__");
end
