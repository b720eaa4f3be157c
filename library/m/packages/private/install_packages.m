% install_packages (sources, with_dependencies)
%
% Install archives or folders.  Each is laid out in a scratch folder under the prefix
% and renamed into place only when all have been checked, so a failure changes nothing.
% A package whose post_install then fails is removed.
function install_packages (sources, with_dependencies)
  sources = cellfun (@matching_files, tilde_expand (sources), "UniformOutput", false);
  sources = vertcat (sources{:});
  scratch = tempname (made_folder (package_prefix ()), ".install-");
  made_folder (scratch);
  remove_scratch = onCleanup (@() remove_folder (scratch));

  trees = cell (size (sources));
  for k = 1:numel (sources)
    trees{k} = unpack_source (sources{k}, made_folder (fullfile (scratch, num2str (k))));
    packages(k) = read_description (fullfile (trees{k}, "DESCRIPTION"));
  end
  installed = installed_packages ();
  if (with_dependencies)
    available = struct ("name", {packages.name, installed.name},
                        "version", {packages.version, installed.version});
    arrayfun (@(package) check_dependencies (package, available), packages);
  end
  for k = 1:numel (packages)
    packages(k).dir = fullfile (package_prefix (), [packages(k).name, "-", packages(k).version]);
    packages(k).archprefix = packages(k).dir;
    run_hook (trees{k}, "pre_install", packages(k));
    lay_out (trees{k});
  end

  for k = 1:numel (packages)
    old = installed(strcmp ({installed.name}, packages(k).name));
    if (~isempty (old) && strcmp (fileparts (old.dir), package_prefix ()))
      pkg ("uninstall", "-nodeps", old.name);
    end
    move (fullfile (trees{k}, "inst"), packages(k).dir);
    try
      run_hook (trees{k}, "post_install", packages(k));
    catch failure
      remove_folder (packages(k).dir);
      rethrow (failure);
    end
  end
end

function files = matching_files (pattern)
  files = glob (pattern);
  if (isempty (files) || isfile (pattern) || isfolder (pattern))
    files = {pattern};
  end
end

function folder = made_folder (folder)
  [made, reason] = mkdir (folder);
  if (~made)
    error ("pkg: cannot create %s: %s", folder, reason);
  end
end

function move (from, to)
  [failed, reason] = rename (from, to);
  if (failed)
    error ("pkg: cannot move %s to %s: %s", from, to, reason);
  end
end

function tree = unpack_source (source, target)
  if (isfolder (source))
    run_tool ("cp -RL", make_absolute_filename (source), fullfile (target, "package"));
  elseif (isfile (source))
    unpack_archive (make_absolute_filename (source), target);
  else
    error ("pkg: file not found: %s", source);
  end
  entries = fullfile (target, setdiff (readdir (target), {".."}));
  tree = entries(isfile (fullfile (entries, "DESCRIPTION")));
  if (numel (tree) ~= 1)
    error ("pkg: %s must hold one package, with a DESCRIPTION file", source);
  end
  tree = tree{1};
end

% Links, and names that lead upwards, are how an archive would write outside its folder.
function unpack_archive (archive, target)
  is_zip = ~isempty (regexpi (archive, '\.zip$', "once"));
  names = run_tool (merge (is_zip, "unzip -Z1", "tar -tf"), archive);
  details = run_tool (merge (is_zip, "unzip -Z", "tar -tvf"), archive);
  if (~isempty (regexp (names, '^/|(^|[/\\])\.\.([/\\]|$)', "once", "lineanchors")))
    error ("pkg: %s has a file name that leads outside its folder", archive);
  elseif (~isempty (regexp (details, '^[lhbcp][-r][-w]', "once", "lineanchors")))
    error ("pkg: %s holds a link or a device, which is not allowed", archive);
  elseif (is_zip)
    run_tool ("unzip -qo", archive, "-d", target);
  else
    run_tool ("tar --no-same-owner --no-same-permissions -xf", archive, "-C", target);
  end
end

function output = run_tool (command, varargin)
  quoted = strrep (varargin, "'", "'\\''");
  [status, output] = system ([command, sprintf(" '%s'", quoted{:}), " 2>&1"]);
  output(output > 127) = "?";
  if (status ~= 0)
    error ("pkg: %s failed: %s", strtok (command), strtrim (output));
  end
end

% Turn the inst folder of a source tree into the installed package.
function lay_out (tree)
  target = made_folder (fullfile (tree, "inst"));
  info = made_folder (fullfile (target, "packinfo"));
  for name = {"DESCRIPTION", "COPYING", "CITATION", "INDEX", "NEWS", "on_uninstall.m"}
    if (isfile (fullfile (tree, name{1})))
      move (fullfile (tree, name{1}), fullfile (info, name{1}));
    end
  end
  for name = {"bin", "doc"}
    if (isfolder (fullfile (tree, name{1})) && ~isfolder (fullfile (target, name{1})))
      move (fullfile (tree, name{1}), fullfile (target, name{1}));
    end
  end
  built = setdiff (readdir (fullfile (tree, "src")), {".", ".."});
  is_source = endsWith (built, ".m");
  for name = built(is_source)(:).'
    move (fullfile (tree, "src", name{1}), fullfile (target, name{1}));
  end
  if (~all (is_source))
    append_text (fullfile (info, "COMPILED"), "The functions in src were not built.\n");
  end
  for hook = {"PKG_ADD", "PKG_DEL"}
    append_text (fullfile (target, hook{1}), hook_commands (tree, hook{1}));
  end
end

% A hook is a file of that name, and any "# PKG_ADD: command" comments in the functions.
function text = hook_commands (tree, hook)
  text = "";
  names = readdir (fullfile (tree, "inst"));
  for k = find (endsWith (names, ".m")).'
    source = fileread (fullfile (tree, "inst", names{k}));
    source(source > 127) = "?";
    commands = regexp (source, ['^[#%]+ *', hook, ': *([^\r\n]*)'], "tokens", "lineanchors");
    text = [text, cellfun(@(command) [command{1}, "\n"], commands, "UniformOutput", false){:}];
  end
  if (isfile (fullfile (tree, hook)))
    text = [text, fileread(fullfile (tree, hook))];
  end
end

function append_text (file, text)
  if (isempty (text))
    return;
  end
  [fid, reason] = fopen (file, "a");
  if (fid < 0)
    error ("pkg: cannot write %s: %s", file, reason);
  end
  fprintf (fid, "\n%s", text);
  fclose (fid);
end
