function seconds = assignment_loops (lengths, passes)
  % seconds = assignment_loops (lengths, passes)
  %
  % Time, in one program, a loop over each number of assignments in lengths. There is
  % a row for each, with the simulated seconds on the Classic and the Turbo GIER.

  source = "begin integer i, a, b; clock;";
  for count = lengths
    source = [source, sprintf(" for i := 1 step 1 until %d do begin", passes), repmat(" a := b;", 1, count), " end for; clock;"];
  end
  program = algol_compile ([source, " end"]);
  seconds = [algol_run(program, false).laps(2:end); algol_run(program, true).laps(2:end)]';
end
