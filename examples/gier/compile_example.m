function program = compile_example (name, problem_size, check_indexes)
  % program = compile_example (name, problem_size, check_indexes)
  %
  % Compile one of the ALGOL programs in the folder programs, with a number for SIZE.

  source = fileread (fullfile (fileparts (mfilename ("fullpath")), "programs", [name, ".alg"]));
  program = algol_compile (strrep (source, "SIZE", sprintf ("%d", problem_size)), check_indexes);
end
