% Make a request with the curl program and put the reply in FILE, which a failure leaves alone.
% SETTINGS has a row for each option of curl and its value. The reason is empty on success.
function reason = download (url, settings, file)
  if ! ischar (url)
    error ("the URL must be a string");
  end
  partial = [file, ".partial"];
  settings = [{"url", url; "output", partial; "proto-redir", "=http,https"}; settings];
  settings(:, 2) = regexprep (settings(:, 2), {'(["\\])', "\n", "\r"}, {'\\$1', '\\n', '\\r'});
  % In a file that only its owner can read, passwords stay out of the list of processes.
  [fid, script] = mkstemp (fullfile (tempdir (), "request-XXXXXX"));
  removal = onCleanup (@() unlink (script));
  fprintf (fid, "%s = \"%s\"\n", settings'{:});
  fclose (fid);
  [status, reason] = run_program ({"curl", "-q", "-sS", "--fail", "--location", "--globoff", "-K", script});
  if status == 0
    reason = "";
    fclose (fopen (partial, "a"));
    rename (partial, file);
  else
    reason = strtrim (reason);
    [~] = unlink (partial);
  end
end
