% Numbers and text as they may be written.
assert (1_000 + 1d3 + .5e1 + 1., 2006);
assert (0x1F, uint8 (31));
assert (0x01F, uint16 (31));
assert (0xFFs8, int8 (-1));
assert (0b101, uint8 (5));
assert (2i * 3J, -6);
assert (int64 (9007199254740993) - int64 (9007199254740992), int64 (1));
assert (double ('it''s\n'), [105, 116, 39, 115, 92, 110]);
assert (double ("\t\x41\101\"""\\"), [9, 65, 65, 34, 34, 92]);
assert ("one \
line", "one line");
assert (size (''), [0, 0]);
assert (size ({}), [0, 0]);
assert (size ({[], {}, 1}), [1, 3]);
m = [1, 2, ... a remark
     3     % another
     % and one on its own line
     4 5 6
    ];
assert (m, [1, 2, 3; 4, 5, 6]);
%{
error ("inside a block comment");
%}
assert (__LINE__, 25);
