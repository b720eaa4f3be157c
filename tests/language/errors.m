% Raising, catching and unwinding.
1;
function thrower ()
  error ("my:id", "bad %s", "thing");
end
function unwinds ()
  guard = onCleanup (@() disp ("onCleanup"));
  unwind_protect
    thrower ();
  unwind_protect_cleanup
    disp ("cleanup");
  end_unwind_protect
end

try
  unwinds ();
catch problem
  printf ("%s|%s|%s:%d\n", problem.identifier, problem.message, problem.stack(1).name,
          problem.stack(1).line);
end
try, rethrow (problem); catch again, assert (again.stack, problem.stack); end
[message, identifier] = lasterr ()
try, error (struct ("message", "50%d", "identifier", "a:b")); catch, disp (lasterror ().message); end
try, error ("no:format here"); catch e, printf ("[%s] %s\n", e.identifier, e.message); end
try, error ("ends in a newline\n"); catch e, disp (e.message); end
try, no_such_name; catch e, disp (e.identifier); end
error ("");
for k = 1:2
  unwind_protect
    if (k == 1) continue; end
    break;
  unwind_protect_cleanup
    disp (k);
  end_unwind_protect
end
guard = onCleanup (@() disp ("replaced"));
guard = 1;
disp ("done");
