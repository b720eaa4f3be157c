for n = [1, 2, 7, 12, 31]
  x = sin ((1:n)' .^ 2);
  kernel = exp (-2i * pi * mod ((0:n - 1)' * (0:n - 1), n) / n);
  assert (fft (x), kernel * x, 1e-13);
  assert (fft (x.' + 1i), (kernel * (x + 1i)).', 1e-13);
  assert (isreal (ifft (fft (x))));
  assert (ifft (fft (x)), x, 1e-14);
end
assert (fft ([1, 2], 4), [3, 1 - 2i, -1, 1 + 2i]);
assert (fft ([1, 2, 3], 2), [3, -1]);
assert (fft ([1, 2; 3, 4], [], 2), [3, -1; 7, -1]);
assert (class (fft (single (1:3))), "single");
assert (size (fft (zeros (0, 3))), [0, 3]);

block = reshape (cos ((1:60) .^ 2), 3, 5, 4);
assert (fft2 (block), fft (fft (block), [], 2), 1e-13);
assert (fftn (block, [4, 2, 5]), fft (fft (fft (block, 4), 2, 2), 5, 3), 1e-13);
assert (isreal (ifftn (fftn (block))) && isreal (ifft2 (fft2 (block))));
fail ("fft (1:3, -1)", "points");
