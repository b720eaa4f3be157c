assert (sqrt ([9, -16]), [3, 4i]);
assert (log2 (-32), 5 + pi / log (2) * i, 1e-15);
assert (imag (acos (3)) > 0 && imag (asin (3)) < 0);
assert (class (exp (single (1))), "single");
assert (abs (int16 ([-32768, -7])), int16 ([32767, 7]));
assert (round ([-2.5, 0.49999999999999994, 1.5 - 3.5i]), [-3, 0, 2 - 4i]);
assert (log1p (1e-20 + 1e-20i), 1e-20 + 1e-20i, 1e-35);
[fraction, exponent] = log2 ([40, -0.375]);
assert (pow2 (fraction, exponent), [40, -0.375]);
assert (exponent, [6, -1]);
assert (hypot ([3e300; 5i], [4e300; 12]), [5e300; 13], -eps);

assert (mod ([7; -7], [4, -4, 0]), [3, -1, 7; 1, -3, -7]);
assert (rem ([7; -7], [4, -4, 0]), [3, 3, NaN; -3, -3, NaN]);
assert (mod (1 - flintmax, 10), 9);
assert (mod (0.6, 0.2), 0);
assert (mod (intmin ("int64"), int64 (-1)), int64 (0));
assert (mod (intmax ("uint64"), 10), uint64 (5));
fail ("mod (int8 (1), int32 (1))");

[divisor, u, v, w] = gcd (84, -120, 210);
assert ([divisor, 84 * u - 120 * v + 210 * w], [6, 6]);
assert (gcd (2^70, 3 * 2^65), 2^65);
assert (bitxor (uint8 ([12, 255]), 10), uint8 ([6, 245]));
assert (bitshift ([5, 5, 1], [3, -1, 53]), [40, 2, 0]);
assert (bitshift (int16 (-20), -2), int16 (-5));
assert (merge ([true, false, true], [1, 2, 3], 0), [1, 0, 3]);

% A scalar and an array element give the same bits.
samples = [-7.25, -1, -0, 0.3, 1, 2.5, 1e15, Inf, NaN];
for f = {@sqrt, @log, @sin, @acosh, @atanh, @round, @fix, @sign, @expm1, @cbrt}
  assert (arrayfun (f{1}, samples), f{1} (samples));
end
