% [outcome, report, shared] = run_test_block (block, shared)
%
% Run one test block with the struct of shared variables.  The outcome names a counter
% of run_test_blocks; the report is empty if there is nothing to tell.
function [outcome, report, shared] = run_test_block (block, shared)
  outcome = "not_a_test";
  report = "";
  switch (block.kind)
    case {"test", "xtest", "assert", "fail"}
      [bug, code] = split_bracketed (block.code);
      if (any (strcmp (block.kind, {"assert", "fail"})))
        code = [block.kind, code];
      end
      [outcome, report, shared] = expect_success (code, shared, bug, strcmp (block.kind, "xtest"));
    case "testif"
      [outcome, report, shared] = run_conditional (block.code, shared);
    case {"error", "warning"}
      [outcome, report] = expect_complaint (block, shared);
    case "shared"
      [header, code] = split_line (block.code);
      names = regexp (header, '\w+', "match");
      [shared, problem] = run_with_shared (code, cell2struct (cell (numel (names), 1), names, 1));
      if (~isempty (problem))
        outcome = "broken";
        report = ["!!!!! shared variable initialization failed\n", problem.message];
      end
    case "function"
      try
        eval ([block.text, "\nend"]);
      catch problem
        outcome = "broken";
        report = ["!!!!! test failed: syntax error\n", problem.message];
      end
    case {"endfunction", "demo"}
    otherwise
      if (~any (block.text(1) == "#%"))
        outcome = "failed";
        report = "!!!!! unknown test type!\n";
      end
  end
end

% Take "<...>" off the front of a block's code.
function [inside, code] = split_bracketed (code)
  [inside, last] = regexp (code, '^[ \t]*<([^>]*)>', "tokens", "end", "once");
  inside = ["", inside{:}];
  code(1:last) = [];
end

% Take the first line, without its comment, off the front of a block's code.
function [header, code] = split_line (code)
  last = find ([code, "\n"] == "\n", 1) - 1;
  header = regexprep (code(1:last), '[#%].*', "");
  code(1:last) = [];
end

function [outcome, report, shared] = expect_success (code, shared, bug, may_fail)
  [shared, problem] = run_with_shared (code, shared);
  if (isempty (problem))
    outcome = "passed";
    report = "";
    return;
  elseif (strncmp (bug, "*", 1))
    outcome = "regression";
    heading = ["regression: ", bug(2:end)];
  elseif (~isempty (bug))
    outcome = "known_bug";
    heading = ["known bug: ", bug];
  elseif (may_fail)
    outcome = "known_failure";
    heading = "known failure";
  else
    outcome = "failed";
    heading = "test failed";
  end
  report = sprintf ("!!!!! %s\n%s", heading, problem.message);
end

function [outcome, report, shared] = run_conditional (code, shared)
  [header, code] = split_line (code);
  bug = regexp (header, '<([^<>]*)>\s*$', "tokens", "once");
  header = regexprep (header, '<[^<>]*>\s*$', "");
  split = find ([header, ";"] == ";", 1);
  features = regexprep (regexp (header(1:split-1), '\w+', "match"), '^HAVE_', "");
  condition = strtrim (header(split+1:end));
  if (~__have_feature__ (features))
    outcome = "skipped";
    report = "----- skipped test (missing feature)\n";
  elseif (~isempty (condition) && ~eval (condition))
    outcome = "skipped_at_run_time";
    report = "----- skipped test (runtime test)\n";
  else
    [outcome, report, shared] = expect_success (code, shared, ["", bug{:}], false);
  end
end

function [outcome, report] = expect_complaint (block, shared)
  [id, last] = regexp (block.code, '^\s*id=\s*(\S+)', "tokens", "end", "once");
  if (isempty (id))
    [pattern, code] = split_bracketed (block.code);
    wanted = sprintf ("<%s>", merge (isempty (pattern), ".", pattern));
  else
    code = block.code(last+1:end);
    wanted = ["id=", id{1}];
  end

  lastwarn ("", "");
  previous = warning ("query", "quiet");
  warning ("on", "quiet");
  [~, complaint] = run_with_shared (code, shared);
  warning (previous.state, "quiet");

  got = "";
  if (strcmp (block.kind, "warning"))
    if (~isempty (complaint))
      got = sprintf ("error <%s>", complaint.message);
    elseif (~isempty (lastwarn ()))
      complaint = struct ();
      [complaint.message, complaint.identifier] = lastwarn ();
    end
  end
  if (isempty (complaint))
    got = ["no ", block.kind];
  elseif (~isempty (got))
  elseif (~isempty (id) && ~strcmp (complaint.identifier, id{1}))
    got = sprintf ("<%s>", complaint.identifier);
  elseif (isempty (id) && isempty (regexp (complaint.message, wanted(2:end-1), "once")))
    got = sprintf ("<%s>", complaint.message);
  end

  outcome = merge (isempty (got), "passed", "failed");
  report = "";
  if (~isempty (got))
    report = sprintf ("!!!!! %s failed.\nExpected %s, but got %s\n", block.kind, wanted, got);
  end
end
