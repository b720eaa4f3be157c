addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));

square = shapes.Square.withArea (9);
copy = square;
copy.side = -4;
copy.marks(3) = 1;
assert ([square.area, copy.area, (square + copy).side], [9 16 7]);
assert ({square.marks, copy.marks}, {[], [0 0 1]});
assert (isequal (square, shapes.Square.withArea (9)) && ! isequal (square, copy));
assert (properties (square), {"side"; "marks"; "area"});
factors = [1 2];
assert (square.scaled (factors(end)), 6);
bound = @square.scaled;
assert (bound (3), 9);

row(3) = copy;
row(1).side = 2;
kept = row;
row(end + 1) = square;
row(2).side = 5;
assert ({[kept.side], [row.side]}, {[2 1 4], [2 5 4 3]});
row(1) = [];
assert (size ([row; row]'), [3 2]);

assert (Suit.Hearts.red && Suit.Hearts == Suit.Hearts && Suit.Hearts != Suit.Spades);
assert (char (Suit.Spades), "Spades");
switch (Suit.Spades)
  case Suit.Hearts
    error ("wrong member");
  case Suit.Spades
  otherwise
    error ("no member");
end

ring = Ring ();
ring(4) = 11;
assert ([ring(1), ring(end), ring{2:4}], [11 30 20 30 11]);
assert ([rows(ring), (5:7)(ring)], [3 6]);
assert (subsasgn (struct (), substruct (".", "a", "{}", {2}), 1), struct ("a", {{[], 1}}));
