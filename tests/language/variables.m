% Globals, persistents, `exist`, `who` and `clear`.
1;
function bump ()
  global total
  total++;
end
function n = calls ()
  persistent count = 0;
  n = ++count;
end

global total = 10
bump (); bump ();
assert (total, 12);
assert (isglobal ("total"));
clear total
assert (exist ("total"), 0);
global total
assert (total, 12);
clear -global total
global total
assert (total, []);
assert ([calls(), calls()], [1, 2]);

clear
[apple, apricot, berry, cherry] = deal (1);
assert (who ("ap*"), {"apple"; "apricot"});
assert (whos ("berry").bytes, 8);
clear ap*
assert (who (), {"berry"; "cherry"});
clear -x c*
assert (who (), {"cherry"});
clear -regexp ^ch
assert (isempty (who ()));
sin = 1;
assert ([exist("sin"), exist("sin", "builtin"), exist("calls"), exist(".")], [1, 5, 103, 7]);
assert ([isvarname("a1"), isvarname("1a"), isvarname("if"), iskeyword("end")], logical ([1, 0, 0, 1]));
