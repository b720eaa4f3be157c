addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "..", "examples", "gier"));
cases = {"queens", 8, "92"; "euler112", 90, "21780"; "euler12", 100, "73920"};
for k = 1:rows (cases)
  [name, problem_size, answer] = cases{k,:};
  for checks = [false, true]
    program = compile_example (name, problem_size, checks);
    classic = algol_run (program, false);
    turbo = algol_run (program, true);
    assert ({classic.output, turbo.output}, {answer, answer});
    assert (turbo.seconds < classic.seconds);
  end
end
