% Runs one of the simulators, and prints its answer, its work and the processor time.
%
%   simulate.m gier QUEENS
%   simulate.m dsp56000 ELEMENTS

[machine, problem_size] = deal (argv (){1}, str2double (argv (){2}));
addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", machine));
if (strcmp (machine, "gier"))
  [gier, entry] = algol_load (compile_example ("queens", problem_size, true), true);
  start = cputime ();
  [~, result] = gier_run (gier, entry);
  printf ("%s %d %f\n", result.output, result.instructions, cputime () - start);
else
  program = dsp_assemble (vsadd_source ("xxy", "doubled"));
  dsp = dsp_machine ();
  count = min (problem_size, 16384);
  dsp.memory(dsp_location ("x", 16384 + (0:count-1))) = mod (1021 * (1:count), 2^24);
  dsp.memory(dsp_location ("x", 8)) = 2^22;
  instructions = 0;
  start = cputime ();
  for pass = 1:problem_size / count
    [dsp, ~, executed] = vsadd (dsp, program, [16384, 1, 8, 32768, 1, count]);
    instructions += executed;
  end
  printf ("%d %d %f\n", sum (dsp.memory(:,2)), instructions, cputime () - start);
end
