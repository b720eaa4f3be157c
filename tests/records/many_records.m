% Under stress the routines of a layout are generated at once, and then meet new kinds of field.
blank = struct ("id", int32 (7), "name", "none", "weight", 0.5, "action", @sin);
a = repmat (blank, 1, 40);
for i = 1:40
  a(i).id = int32 (i);
  a(i).name = sprintf ("item %d", i);
end

b = a;
b(3).name(1) = "I";
assert ({a(3).name, b(3).name, b(40).name}, {"item 3", "Item 3", "item 40"});

a(25).weight = [1, 2, 3];
a(26).name = 4;
c = a;
c(25).weight(2) = 9;
assert ({a(25).weight, c(25).weight, c(26).name, c(27).weight}, {[1, 2, 3], [1, 9, 3], 4, 0.5});

joined = [a(21:40), b(1:20)];
joined(6:35) = [];
assert ([joined.id], int32 ([21:25, 16:20]));
assert (joined(5).weight, [1, 2, 3]);

joined(30).id = 1;
assert ({joined(11:29).name}, cell (1, 19));
joined(1:20) = blank;
joined = [joined, a];
clear a b c;
assert ({joined([20, 21, 55, 70]).weight}, {0.5, [], [1, 2, 3], 0.5});
assert (joined(70).action (0), 0);

grid = reshape (joined, 10, 7);
grid(12, 8).id = 2;
assert ({grid(5, 6).weight, grid(11, 1).name}, {[1, 2, 3], []});
