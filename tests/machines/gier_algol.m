addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "gier"));
program = compile_example ("euler12", 5, true);
for turbo = [false, true]
  result = algol_run (program, turbo);
  printf ("%s in %.6f s, %d instructions, %d tracks read\n", result.output, result.seconds, result.instructions, result.tracks_read);
end
