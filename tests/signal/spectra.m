assert (fftshift (1:5), [4, 5, 1, 2, 3]);
assert (ifftshift (fftshift (reshape (1:15, 3, 5))), reshape (1:15, 3, 5));
assert (hanning (4, "periodic"), [0; 0.5; 1; 0.5], 1e-15);
x = sin ((1:40) .^ 2);
assert (fftfilt ([0.5, 0.25, -1], x, 8), filter ([0.5, 0.25, -1], 1, x), 1e-14);
[response, w] = freqz ([1, 1], 1, 4);
assert (response, 1 + exp (-1i * w), 1e-15);
assert (unwrap (mod (0:2:20, 2 * pi)), 0:2:20, 1e-14);
assert (detrend (3 + 2 * (1:6)), zeros (1, 6), 1e-13);

% A long signal is filtered in blocks.
long = sin (1:30000);
assert (fftfilt ([1 2 3] / 7, long), filter ([1 2 3] / 7, 1, long), 1e-13);
assert (fftconv (long, [1; 2]), conv (long, [1 2])', 1e-13);
assert (fft (single (long)), single (fft (long)), 0.01);
