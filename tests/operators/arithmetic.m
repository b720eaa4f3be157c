assert ([1; 2] + [10 20 30], [11 21 31; 12 22 32]);
assert (size (ones (2, 1, 3) .* ones (1, 0)), [2 0 3]);
assert ([2 4] .\ [8; 16], [4 2; 8 4]);
assert (class (single (1) + 1), "single");
assert ("a" + true, 98);

assert (uint8 ([200; 3]) + [100 -5], uint8 ([255 195; 103 0]));
assert (int32 ([7 -7]) / int32 (2), int32 ([4 -4]));
assert (int16 (1:600) * 2, int16 (2:2:1200));
assert (-intmin ("int8"), int8 (127));
assert (int8 ([2 -1]) .^ int8 (-1), int8 ([0 -1]));
fail ("int8 (1) + int16 (1)", "not implemented for 'int8 scalar' by 'int16 scalar'");

odd = int64 (9007199254740993);
assert (odd + 2 - odd, int64 (2));
assert (odd * 1.5, int64 (13510798882111490));
assert (odd / 2, int64 (4503599627370497));
assert (int64 (3) ^ 39, int64 (4052555153018976267));
assert (intmax ("uint64") * intmax ("uint64"), intmax ("uint64"));
assert (odd > 2^53 && intmax ("int64") < 2^63);

assert ([-4 4] .^ 0.5, [2i 2], 1e-15);
assert ((1 + 1i) ^ 4, -4);
assert ((1e300 + 1e300i) / (1e300 - 1e300i), 1i);
assert (complex (Inf, 1) * 2, complex (Inf, 2));
assert ([1i, -2] < [-1, 1i], [true false]);
assert (1i > -1);

assert (single (0.1) == 0.1);
assert ([1 0] & [1; 0], logical ([1 0; 0 0]));
fail ("NaN & 1", "NaN to logical");
assert (eye (2) / 0 - eye (2), [Inf 0; 0 Inf]);
assert (eye (3)(:, [2 3 1])' * [1; 2; 3], [2; 3; 1]);
