f = tmpfile ();
assert (fwrite (f, [1, 258, -1], "int16", 0, "ieee-be"), 3);
frewind (f);
assert (fread (f)', [0, 1, 1, 2, 255, 255]);
frewind (f);
assert (fread (f, [2, Inf], "int16=>single", 0, "b"), single ([1, -1; 258, 0]));
frewind (f);
assert (fread (f, Inf, "2*uint8=>uint8", 1)', uint8 ([0, 1, 2, 255]));

% A skip keeps what the file has, and pads past its end.
fseek (f, 4, "bof");
fwrite (f, [7, 300], "uint8", 1);
frewind (f);
assert (fread (f)', [0, 1, 1, 2, 255, 7, 0, 255]);

frewind (f);
wide = intmax ("uint64") - uint64 (0:40000);
fwrite (f, wide, "uint64");
frewind (f);
assert (isequal (fread (f, [1, Inf], "*uint64"), wide));
fail ("fread (f, 1, 'nibble')", "PRECISION");
fclose (f);
