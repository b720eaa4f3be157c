% Warnings and their states.
1;
function hushed ()
  warning ("off", "my:note", "local");
  assert (evalc ("warning ('my:note', 'unseen')"), "");
end

warning ("off", "backtrace");
shown = evalc ("warning ('my:note', 'low on %s', 'data')");
[message, identifier] = lastwarn ();
assert (shown, "warning: low on data\n");
assert ({message, identifier}, {"low on data", "my:note"});
hushed ();
assert (warning ("query", "my:note").state, "on");
before = warning ("error", "my:note");
fail ("warning ('my:note', 'now fatal')", "now fatal");
warning (before);
saved = warning ();
warning ("off", "all");
assert (evalc ("warning ('anything')"), "");
warning ("on", "my:note");
assert (evalc ("warning ('my:note', 'shown')"), "warning: shown\n");
warning ("on", "all");
warning (saved);
assert (warning ("query", "Octave:str-to-num").state, "off");
