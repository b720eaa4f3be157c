% files = unpack (archive)
% files = unpack (archive, folder, kind)
%
% Unpack archives into a folder, by default the current one, and list what they held.
% The kind is "tar", "zip", "gz" or "bz2"; by default the archive's name tells.  The members of
% tar and zip archives are named as they are stored, and other files by their full paths.
function listed = unpack (archive, folder = ".", kind = "")
  if nargin < 1
    print_usage ();
  elseif ! (ischar (archive) || iscellstr (archive))
    error ("unpack: FILE must be a string or cell array of strings");
  end
  archives = matching_files (archive);
  if isempty (archives)
    error ("unpack: FILE \"%s\" not found", strjoin (cellstr (archive), ", "));
  end
  files = cellfun (@(one) unpack_one (one, folder, kind), archives, "UniformOutput", false);
  if nargout > 0
    listed = merge (isscalar (files), files{1}, vertcat (cellfun (@vec, files, "UniformOutput", false){:}));
  end
end

function files = unpack_one (archive, folder, kind)
  [parent, name, extension] = fileparts (archive);
  if isempty (kind)
    kind = merge (endsWith (lower (name), ".tar"), "tar", extension(2:end));
  end
  archive = make_absolute_filename (archive);
  into = merge (isempty (folder), ".", tilde_expand (folder));
  [~] = mkdir (into);
  switch lower (kind)
    case {"tar", "tgz", "targz", "tbz", "tbz2", "tarbz", "tarbz2"}
      files = run_or_fail ("unpack", {"tar", "-xvf", archive}, into);
    case "zip"
      run_or_fail ("unpack", {"unzip", "-qn", archive}, into);
      files = run_or_fail ("unpack", {"unzip", "-Z1", archive}).';
    case {"gz", "z", "bz", "bz2"}
      files = {make_absolute_filename(relocated (fullfile (parent, name), folder))};
      program = merge (strncmpi (kind, "bz", 2), "bzip2", "gzip");
      filter_file ("unpack", {program, "-dc"}, archive, files{1});
    otherwise
      error ("unpack: unrecognized kind of archive '%s'", kind);
  end
end
