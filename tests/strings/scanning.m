assert (sscanf ("1 2.5e1 -Inf", "%f"), [1; 25; -Inf]);
assert (sscanf ("1,2;3,4;5", "%d,%d;", [2, Inf]), [1, 3, 5; 2, 4, 0]);
assert (sscanf ("0x1f 017 9", "%i"), [31; 15; 9]);
assert (sscanf ("20240501", "%4d%2d%2d"), [2024; 5; 1]);
assert (sscanf ("1.52.5", "%3f"), [1.5; 2.5]);
assert (sscanf ("id=abc;", "id=%[^;]"), "abc");
assert (sscanf ("k 7", "%*s %d"), 7);

[~, count, message, position] = sscanf ("4 5 1e+", "%f");
assert ({count, isempty(message), position}, {2, false, 5});
[name, age, count] = sscanf ("Ada 36", "%s %d", "C");
assert ({name, age, count}, {"Ada", 36, 2});

% Longer than the window through which the input is read.
numbers = (1:3000)' / 8;
assert (sscanf (sprintf ("%g ", numbers), "%f"), numbers);
fail ("sscanf ('1', '%y')", "invalid format");
