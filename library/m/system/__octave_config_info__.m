% facts = __octave_config_info__ ()
% fact = __octave_config_info__ (name)
%
% Facts about the build, as far as they apply to Ottava.
function facts = __octave_config_info__ (name)
  numbers = ostrsplit (OCTAVE_VERSION (), ".");
  is_little = strcmp (native_float_format (), "ieee-le");
  facts = struct ("ENABLE_64", true, "ENABLE_OPENMP", false, "api_version", "api-v60",
                  "bindir", fullfile (OCTAVE_HOME (), "bin"), "canonical_host_type", computer (),
                  "major_version", numbers{1}, "minor_version", numbers{2}, "patch_version", numbers{3},
                  "release_date", version ("-date"), "version", OCTAVE_VERSION (),
                  "unix", isunix (), "mac", ismac (), "windows", ispc (),
                  "float_format", native_float_format (),
                  "words_big_endian", ! is_little, "words_little_endian", is_little,
                  "build_features", struct ());
  for feature = __have_feature__ ()
    facts.build_features.(feature{1}) = true;
  end
  if nargin > 0
    if isfield (facts, name)
      facts = facts.(name);
    elseif isfield (facts.build_features, name)
      facts = true;
    else
      error ("__octave_config_info__: no info for '%s'", name);
    end
  end
end
