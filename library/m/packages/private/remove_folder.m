% remove_folder (folder)
%
% Delete a folder and all that it holds, without asking.
function remove_folder (folder)
  confirm_recursive_rmdir (false, "local");
  [removed, reason] = rmdir (folder, "s");
  if (~removed)
    error ("pkg: cannot remove %s: %s", folder, reason);
  end
end
