% test name
% test (name, level)
% test (name, level, log)
% success = test (...)
% [passed, total, known_failures, known_bugs, skipped, run_time_skips, regressions] = test (...)
% [code, starts] = test (name, "grabdemo")
% test ([], "explain", log)
%
% Run the test blocks, on lines that begin with "%!", of a file on the path.  The level
% is "quiet", "normal" or "verbose".  Testing stops at the first failure unless there
% is an output or a log, which is a file name or an open file.
function varargout = test (name, level, log)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2 || isempty (level))
    level = "normal";
  end
  if (~any (strcmp (level, {"quiet", "normal", "verbose", "grabdemo", "explain"})))
    error ("test: unknown flag '%s'", level);
  elseif (~ischar (name) && ~strcmp (level, "explain"))
    error ("test: NAME must be a string");
  end
  has_log = nargin == 3 && ~isempty (log);
  if (~has_log)
    log = stdout;
  elseif (ischar (log))
    [log, reason] = fopen (log, "wt");
    if (log < 0)
      error ("test: could not open the log file: %s", reason);
    end
    close_log = onCleanup (@() fclose (log));
  end
  if (strcmp (level, "explain"))
    explain_marks (log);
    return;
  end

  file = find_test_file (name);
  blocks = read_test_blocks (file);
  if (strcmp (level, "grabdemo"))
    [varargout{1:2}] = collect_demos (file, blocks);
    return;
  elseif (isempty (blocks))
    if (isempty (file))
      fprintf (log, "????? %s does not exist in path\n", name);
    else
      fprintf (log, "????? %s has no tests available\n", file);
    end
    varargout = merge (nargout == 1, {false}, num2cell (zeros (1, nargout)));
    return;
  end

  mode.log = log;
  mode.verbose = strcmp (level, "verbose");
  mode.batch = has_log || nargout > 0;
  mode.silent = nargout > 0 && ~has_log && ~mode.verbose;
  if (has_log || mode.verbose)
    fprintf (log, ">>>>> %s\n", merge (mode.verbose, file, ["processing ", name]));
  end
  [counts, finished] = run_test_blocks (blocks, mode);

  total = counts.passed + counts.failed + counts.known_failure + counts.known_bug ...
          + counts.regression;
  if (nargout == 1)
    varargout = {counts.failed + counts.regression + counts.broken == 0};
  elseif (nargout > 1)
    varargout = {counts.passed, total, counts.known_failure, counts.known_bug, counts.skipped, ...
                 counts.skipped_at_run_time, counts.regression};
  elseif (finished)
    print_summary (counts, total);
  end
end

function file = find_test_file (name)
  file = "";
  for suffix = {"", ".m", ".cc"}
    candidate = file_in_loadpath ([name, suffix{1}]);
    if (~isempty (candidate))
      file = candidate;
      return;
    end
  end
end

function [code, starts] = collect_demos (file, blocks)
  code = "";
  starts = merge (isempty (file), -1, []);
  demos = {blocks(strcmp ({blocks.kind}, "demo")).code};
  if (~isempty (demos))
    code = [demos{:}];
    starts = cumsum ([1, cellfun("numel", demos)]);
  end
end

function explain_marks (log)
  fprintf (log, "# %s\n", ">>>>>  a file's tests begin", "?????  a file has no tests",
           "*****  the code of a test", "!!!!!  that test failed", "-----  that test was skipped");
end

function print_summary (counts, total)
  known = {};
  if (counts.known_failure > 0)
    known{end+1} = counted (counts.known_failure, "known failure");
  end
  if (counts.known_bug > 0)
    known{end+1} = counted (counts.known_bug, "known bug");
  end
  printf ("PASSES %d out of %s", counts.passed, counted (total, "test"));
  if (~isempty (known))
    printf (" (%s)", strjoin (known, "; "));
  end
  printf ("\n");
  if (counts.skipped > 0)
    printf ("Skipped %s due to missing features\n", counted (counts.skipped, "test"));
  end
  if (counts.skipped_at_run_time > 0)
    printf ("Skipped %s due to run-time conditions\n",
            counted (counts.skipped_at_run_time, "test"));
  end
end

function text = counted (n, noun)
  text = sprintf ("%d %s%s", n, noun, merge (n == 1, "", "s"));
end
