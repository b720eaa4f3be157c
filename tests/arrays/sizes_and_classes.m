box = zeros (2, 5, 7);
[down, rest] = size (box);
assert ([down, rest], [2, 35]);
assert (size (box, [3, 1, 9]), [7, 2, 1]);
assert (numel (box, ":", [1, 2]), 4);
assert ([length(box), length(zeros (9, 0)), ndims(ones (4, 1, 1))], [7, 0, 2]);
assert ([isvector(7), isvector([]), issquare(box), ismatrix({})], [true, false, false, true]);
assert (isa (uint16 (4), {"integer", "float", "uint16"}), [true, false, true]);
assert (sizeof ({int16([1, 2, 3]), struct("text", "four")}), 10);
fail ("size (box, 0)");

assert (ones (1, 2, "like", int16 (9)), int16 ([1, 1]));
assert (issparse (zeros (1e5, 1e5, "like", sparse (1))));
assert (size (true (3, -2)), [3, 0]);
assert (isna (single (NA)) && isna (double (NA ("single"))) && ! isna (NaN));
assert (eps ([1024, 0, Inf]), [2^-42, 2^-1074, NaN]);
assert (Inf * eye (2), [Inf, 0; 0, Inf]);
fail ("NaN (2, 'int32')");
fail ("zeros (1e10, 1e10)", "out of memory");

assert (uint8 ([-3, 2.5, 999, NaN]), uint8 ([0, 3, 255, 0]));
assert (int64 (intmax ("uint64")), intmax ("int64"));
assert (iscomplex (complex (4, 0)) && iscomplex (cast (4, "like", 2i)));
assert (typecast (uint16 ([258, 772]), "uint8"), uint8 ([2, 1, 4, 3]));
assert (bitpack (bitunpack (exp (2)), "double"), exp (2));
fail ("logical ([1, NaN])", "NaN");

points = linspace (-0.7, 0.7, 9);
assert (points, -fliplr (points));
assert (linspace ([0; 10], 20, 3), [0, 10, 20; 10, 15, 20]);

assert (linspace (0.1, 7.3, 101)(51), (0.1 + 7.3) / 2);
