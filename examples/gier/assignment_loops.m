function seconds = assignment_loops (lengths, passes)
  % seconds = assignment_loops (lengths, passes)
  %
  % Time, in one program, a loop over each number of assignments in lengths. There is
  % a row for each, with the simulated seconds on the Classic and the Turbo GIER.
  %
  % Where a loop starts in its first track is fitted, not known. The published times put
  % 640 assignments on 18 tracks, as many as 680, so that loop starts half a track late.

  source = "begin integer once, i, a, b; clock;";
  for count = lengths
    loop = sprintf ("for i := 1 step 1 until %d do begin%s end", passes, assignments (count));
    lateness = assignments (20 * (count == 640));
    source = [source, " for once := 1 step 1 until 1 do begin", lateness, " ", loop, " end for; clock;"];
  end
  program = algol_compile ([source, " end"]);
  seconds = [algol_run(program, false).laps(2:end); algol_run(program, true).laps(2:end)]';
end

function text = assignments (count)
  text = repmat (" a := b;", 1, count);
end
