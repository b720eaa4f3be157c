% check_dependencies (package, available)
%
% Raise an error unless the available packages satisfy all that a package depends on.
function check_dependencies (package, available)
  names = [{"octave"}, {available.name}];
  versions = [{OCTAVE_VERSION()}, {available.version}];
  for k = 1:numel (package.depends)
    need = package.depends{k};
    present = find (strcmp (need.package, names), 1);
    if (isempty (present) || ~compare_versions (versions{present}, need.version, need.operator))
      error ("pkg: %s needs %s %s %s", package.name, need.package, need.operator, need.version);
    end
  end
end
