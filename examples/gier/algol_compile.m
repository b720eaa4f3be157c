function program = algol_compile (source, check_indexes)
  % program = algol_compile (source)
  % program = algol_compile (source, check_indexes)
  %
  % Compile a program in the subset of ALGOL 60 that the README describes. Each cell of
  % program.tracks holds the assembly lines of a drum track, and program.entry tells
  % the running system where to begin.

  if (nargin < 2)
    check_indexes = true;
  end
  block = parse_algol (source);
  % Like GIER's standard functions, write lives on tracks like any other procedure.
  if (regexp (source, '\<write\s*\(', "once"))
    library = fileread (fullfile (fileparts (mfilename ("fullpath")), "programs", "library.alg"));
    block.procedures = [block.procedures, parse_algol(library).procedures];
  end
  [code, frame_sizes] = generate_code (block, check_indexes);
  program = lay_out_tracks (code, frame_sizes);
end
