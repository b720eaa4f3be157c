% [counts, finished] = run_test_blocks (blocks, mode)
%
% Run test blocks in order, report on them as mode says, and count each outcome.
% finished is false if a failure stopped the run.
function [counts, finished] = run_test_blocks (blocks, mode)
  counts = struct ("passed", 0, "failed", 0, "known_failure", 0, "known_bug", 0, "regression", 0,
                   "skipped", 0, "skipped_at_run_time", 0, "broken", 0, "not_a_test", 0);
  shared = struct ();
  defined = {};
  finished = false;
  unwind_protect
    for block = blocks
      if (mode.verbose)
        fprintf (mode.log, "***** %s\n", block.text);
      end
      if (strcmp (block.kind, "function"))
        defined = [defined, regexp(block.code, '^(?:[^=(\n]*=)?\s*(\w+)', "tokens", "once")];
      elseif (strcmp (block.kind, "demo") && mode.verbose && ~mode.batch)
        run_with_shared (block.code, struct ());
        input ("Press <enter> to continue: ", "s");
      end
      [outcome, report, shared] = run_test_block (block, shared);
      counts.(outcome) += 1;
      if (~isempty (report) && ~mode.silent)
        print_report (block, report, shared, mode);
      end
      if (~mode.batch && any (strcmp (outcome, {"failed", "broken"})))
        return;
      end
    end
    finished = true;
  unwind_protect_cleanup
    if (~isempty (defined))
      clear ("-f", defined{:});
    end
  end_unwind_protect
end

function print_report (block, report, shared, mode)
  if (~mode.verbose)
    fprintf (mode.log, "***** %s\n", block.text);
  end
  fprintf (mode.log, "%s\n", report);
  if (numfields (shared) > 0 && report(1) == "!")
    fprintf (mode.log, "shared variables\n");
    fdisp (mode.log, shared);
  end
  fflush (mode.log);
end
