% run_hook (folder, name, package)
%
% Call a package's pre_install, post_install or on_uninstall, if folder holds it, in that folder.
function run_hook (folder, name, package)
  if (isfile (fullfile (folder, [name, ".m"])))
    previous = cd (folder);
    go_back = onCleanup (@() cd (previous));
    feval (name, package);
  end
end
