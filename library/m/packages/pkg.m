% pkg install archive ...
% pkg uninstall name ...
% pkg load name ...
% pkg unload name ...
% pkg list
% pkg describe name ...
% pkg test name ...
% pkg prefix folder
% [packages, global_packages] = pkg ("list")
%
% Manage packages written in Octave.  install takes a local .tar.gz or .zip archive, or
% a folder.  Packages that Octave or the system installed are found too.  The option
% -nodeps ignores dependencies, and "all" names every package for load and unload.
% describe -verbose lists the functions too.
function varargout = pkg (varargin)
  if (nargin == 0 || ~iscellstr (varargin))
    print_usage ();
  end
  is_option = strncmp (varargin, "-", 1);
  options = varargin(is_option);
  words = varargin(~is_option);
  unknown = setdiff (options, {"-nodeps", "-local", "-global", "-verbose", "-forge"});
  if (~isempty (unknown))
    error ("pkg: unknown option %s", unknown{1});
  elseif (isempty (words))
    print_usage ();
  elseif (any (strcmp (options, "-forge"))
          || any (strcmp (words{1}, {"update", "build", "search"})))
    error ("Octave:undefined-function",
           "pkg: downloading and building are not supported; install a local archive");
  end
  command = words{1};
  names = words(2:end);
  with_dependencies = ~any (strcmp (options, "-nodeps"));
  if (isempty (names) && any (strcmp (command, {"install", "uninstall", "load", "unload", "test"})))
    error ("pkg: %s needs at least one package", command);
  end

  switch (command)
    case "install"
      install_packages (names, with_dependencies);
    case "uninstall"
      uninstall (select_packages (installed_among (names)), with_dependencies);
    case "load"
      % What programs load the parallel package for is built in.
      is_built_in = strcmp (names, "parallel") & ~ismember (names, {installed_packages().name});
      load_packages (select_packages (names(~is_built_in)), with_dependencies);
    case "unload"
      unload (select_packages (names), with_dependencies);
    case "list"
      varargout = list (names, nargout);
    case "describe"
      varargout = describe (names, any (strcmp (options, "-verbose")), nargout);
    case "test"
      test_packages (select_packages (names));
    case "prefix"
      if (~isempty (names))
        package_prefix (make_absolute_filename (tilde_expand (names{1})));
      elseif (nargout == 0)
        printf ("Installation prefix: %s\n", package_prefix ());
      end
      varargout = repmat ({package_prefix()}, 1, nargout);
    case "rebuild"
      % The installed folders are the only record, so there is no list to repair.
    case {"local_list", "global_list"}
      % Programs name a list file along with a prefix, which is all that Ottava needs.
      if (isempty (names) || nargout > 0)
        error ("Octave:undefined-function", "pkg: there is no %s file; see pkg prefix", command);
      end
    otherwise
      error ("pkg: unknown command %s", command);
  end
end

function packages = select_packages (names)
  packages = installed_packages ();
  if (isequal (names, {"all"}))
    return;
  end
  [known, index] = ismember (lower (names), {packages.name});
  if (~all (known))
    error ("package %s is not installed", names{find (~known, 1)});
  end
  packages = packages(index);
end

function names = installed_among (names)
  is_absent = ~ismember (lower (names), [{installed_packages().name}, {"all"}]);
  for name = names(is_absent)
    warning ("package %s is not installed", name{1});
  end
  names(is_absent) = [];
end

% Dependencies go on the path first, so that a package can shadow what it builds on.
function load_packages (packages, with_dependencies, waiting)
  if (nargin < 3)
    waiting = {};
  end
  for k = 1:numel (packages)
    package = packages(k);
    if (any (strcmp (package.name, waiting)))
      continue;
    elseif (with_dependencies)
      check_dependencies (package, installed_packages ());
      needed = select_packages (dependency_names (package));
      load_packages (needed(~[needed.loaded]), true, [waiting, {package.name}]);
    end
    if (package.compiled && ~package.loaded)
      warning ("Ottava:pkg:compiled",
               "pkg: the compiled functions of %s are not supported; only its .m files are loaded",
               package.name);
    end
    addpath (package.dir);
    programs = fullfile (package.dir, "bin");
    if (isfolder (programs) && ~any (strcmp (programs, program_folders ())))
      setenv ("PATH", strjoin ([program_folders(), {programs}], pathsep ()));
    end
  end
end

function folders = program_folders ()
  folders = ostrsplit (getenv ("PATH"), pathsep ());
end

function test_packages (packages)
  original = path ();
  restore = onCleanup (@() path (original));
  load_packages (packages, true);
  for k = 1:numel (packages)
    printf ("Testing functions in package '%s':\n", packages(k).name);
    cellfun (@oruntests, ostrsplit (genpath (packages(k).dir, "packinfo", "bin", "doc"), pathsep ()));
  end
end

function unload (packages, with_dependencies)
  if (with_dependencies)
    others = installed_packages ();
    refuse_if_needed (packages, others([others.loaded]));
  end
  for k = find ([packages.loaded])
    rmpath (packages(k).dir);
    folders = program_folders ();
    setenv ("PATH", strjoin (folders(~strcmp (folders, fullfile (packages(k).dir, "bin"))), pathsep ()));
  end
end

function uninstall (packages, with_dependencies)
  for k = 1:numel (packages)
    if (~strcmp (fileparts (packages(k).dir), package_prefix ()))
      error ("pkg: %s was installed by another program, in %s", packages(k).name, packages(k).dir);
    end
  end
  if (with_dependencies)
    refuse_if_needed (packages, installed_packages ());
  end
  for k = 1:numel (packages)
    run_hook (fullfile (packages(k).dir, "packinfo"), "on_uninstall", packages(k));
  end
  unload (packages, false);
  for k = 1:numel (packages)
    remove_folder (packages(k).dir);
  end
end

function refuse_if_needed (leaving, others)
  for k = find (~ismember ({others.name}, {leaving.name}))
    needed = intersect (dependency_names (others(k)), {leaving.name});
    if (~isempty (needed))
      error ("pkg: %s depends on %s; use -nodeps to go ahead", others(k).name, needed{1});
    end
  end
end

function names = dependency_names (package)
  names = cellfun (@(need) need.package, package.depends, "UniformOutput", false);
  names(strcmp (names, "octave")) = [];
end

function results = list (names, output_count)
  packages = installed_packages ();
  if (~isempty (names))
    packages = packages(ismember ({packages.name}, lower (names)));
  end
  listed = num2cell (packages(:).');
  results = {};
  if (output_count == 2)
    is_own = strncmp ({packages.dir}, package_prefix (), numel (package_prefix ()));
    results = {listed(is_own), listed(~is_own)};
  elseif (output_count > 0)
    results = {listed};
  elseif (isempty (packages) && isempty (names))
    printf ("no packages installed.\n");
  elseif (isempty (packages))
    printf ("package %s is not installed.\n", names{:});
  else
    width = max ([12, cellfun("numel", {packages.name})]);
    printf ("%-*s  | Version | Installation directory\n", width, "Package Name");
    printf ("%s+---------+-----------------------\n", repmat ("-", 1, width + 2));
    for package = packages
      printf ("%*s %s| %7s | %s\n", width, package.name, merge (package.loaded, "*", " "),
              package.version, package.dir);
    end
  end
end

function results = describe (names, lists_functions, output_count)
  packages = installed_packages ();
  if (isempty (names))
    names = {packages.name};
  elseif (output_count < 2)
    select_packages (names);
  end
  [known, index] = ismember (lower (names), {packages.name});
  descriptions = cell (size (names));
  states = repmat ({"Not installed"}, size (names));
  for k = find (known)
    package = packages(index(k));
    is_dependent = arrayfun (@(other) any (strcmp (package.name, dependency_names (other))), packages);
    package.invdeps = {packages(is_dependent).name};
    package.provides = provided_functions (package);
    descriptions{k} = package;
    states{k} = merge (package.loaded, "Loaded", "Not loaded");
    if (output_count == 0)
      print_description (package, states{k}, lists_functions);
    end
  end
  results = {descriptions, states}(1:output_count);
end

function print_description (package, state, lists_functions)
  needs = cellfun (@(need) [need.package, " ", need.operator, " ", need.version], package.depends,
                   "UniformOutput", false);
  sections = {"Package name", package.name
              "Version (date)", sprintf("%s (%s)", package.version, package.date)
              "Short description", package.description
              "Package repository", package.url
              "Depends on", strjoin(needs, "\n\t")
              "Depended on by", strjoin(package.invdeps, "\n\t")
              "Status", state};
  printf ("---\n%s", sprintf ("%s:\n\t%s\n", sections(~cellfun ("isempty", sections(:,2)),:).'{:}));
  if (lists_functions)
    printf ("---\nProvides:\n");
    for group = package.provides
      printf ("%s\n%s", group{1}.category, sprintf ("\t%s\n", group{1}.functions{:}));
    end
  end
end
