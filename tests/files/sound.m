stereo = [-1.5, 0.3; -0.5, 0; 1, 1e-5];
audiowrite ("a.wav", stereo, 8000, "Title", "odd", "Artist", "even");
[y, rate] = audioread ("a.wav", "native");
assert ({y, rate}, {int16([-32768, 9830; -16384, 0; 32767, 0]), 8000});
assert (audioread ("a.wav", [2, Inf]), [-0.5, 0; 32767 / 32768, 0]);
info = audioinfo ("a.wav");
assert ({info.NumChannels, info.TotalSamples, info.Title, info.Artist, info.Comment}, {2, 3, "odd", "even", ""});

for bits = [8, 24, 32, 64]
  audiowrite ("a.wav", [-1, 0.25, 0.3], 44100, "BitsPerSample", bits);
  assert (audioread ("a.wav"), [-1; 0.25; 0.3], 2 ^ (1 - min (bits, 24)));
  assert (audioinfo ("a.wav").BitsPerSample, bits);
end
audiowrite ("a.wav", uint8 ([0; 128; 255]), 8000, "BitsPerSample", 8);
assert (audioread ("a.wav", "native"), uint8 ([0; 128; 255]));

fail ("audioread ('a.wav', [2, 9])", "from 1 to 3");
fail ("audiowrite ('a.ogg', 0, 8000)", "only the WAV format");
csvwrite ("b.wav", magic (4));
fail ("audioread ('b.wav')", "only the WAV format");
assert (isempty (fopen ("all")));

assert (lin2mu ([-32768, -1000, 3, 4, 100], 16), [0, 78, 255, 254, 242]);
assert (mu2lin ([0, 17, 127, 200], 16), [-32124, -15484, 0, 1372]);
codes = [0:126, 128:255];
assert (lin2mu (mu2lin (codes)), codes);
