function result = algol_run (program, turbo)
  % result = algol_run (program, turbo)
  %
  % Run a program from algol_compile on the Classic or the Turbo GIER. result is that
  % of gier_run; an alarm of the running system is an error.

  [machine, start] = algol_load (program, turbo);
  [~, result] = gier_run (machine, start);
  if (result.code == 1)
    error ("algol:index", "a subscript is outside its array's bounds");
  elseif (result.code == 2)
    error ("algol:stack", "the stack has filled the core");
  end
end
