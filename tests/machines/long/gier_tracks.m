addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "..", "examples", "gier"));

% A loop that closes with "end for" starts a track, so a pass goes through that many tracks.
function yes = last_pass_reads_the_drum (tracks, passes, declarations)
  inner = repmat (" for j := 1 step 1 until 1 do begin a := a + 1 end for;", 1, tracks - 1);
  source = sprintf (["begin integer i, j, a; %s a := 0;", ...
                     " for i := 1 step 1 until %d do begin %s clock end for; writechar(a mod 100) end"],
                    declarations, passes, inner);
  result = algol_run (algol_compile (source), true);
  assert (double (result.output), mod (passes * (tracks - 1), 100));
  yes = result.laps(end) > 0.02 * tracks;
  assert (yes || result.laps(end) < 0.003 * tracks);
end

assert (! last_pass_reads_the_drum (19, 7, ""));
assert (last_pass_reads_the_drum (20, 7, ""));

% A large stack leaves seven places.
assert (! last_pass_reads_the_drum (7, 2, "integer array large[1:500];"));
assert (last_pass_reads_the_drum (8, 2, "integer array large[1:500];"));

% The priorities run out after 1004 changes of track, and no track is lost.
assert (! last_pass_reads_the_drum (6, 170, ""));
