% The `eval` family.
1;
function swap_in_caller ()
  assignin ("caller", "made", evalin ("caller", "given") + 1);
end
function y = user ()
  given = 4;
  swap_in_caller ();
  y = made;
end
function y = leaves ()
  y = 1;
  eval ("return");
  y = 2;
end

eval ("x = 3;");
assert (eval ("x + 1"), 4);
[r, c] = eval ("size (ones (2, 3))");
assert ([r, c], [2, 3]);
eval ("error ('boom')", "seen = lasterr ();");
assert (seen, "boom");
assert (eval ("1 +* 2", "7"), 7);
assert (evalc ("x"), "x = 3\n");
assert (evalc ("disp (evalc ('disp (1)'))"), "1\n\n");
assert (user (), 5);
assert (leaves (), 1);
eval ("function y = made_late (), y = 8; end");
assert (made_late (), 8);
assert (builtin ("numel", 1:3), 3);
