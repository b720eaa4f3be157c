function dsp = dsp_machine ()
  % dsp = dsp_machine ()
  %
  % A DSP56000 after a reset, for dsp_run.
  %
  % Words and registers are unsigned numbers. An accumulator's 56 bits do not fit in a
  % double, so it is held as high, the signed value of A2:A1, and low, which is A0.

  dsp.memory = zeros (65536, 2);                     % a column for X and one for Y
  dsp.cpu.data = zeros (1, 4);                       % X0, X1, Y0, Y1
  dsp.cpu.high = zeros (1, 2);                       % A, B
  dsp.cpu.low = zeros (1, 2);
  dsp.cpu.address = [zeros(1, 16), repmat(65535, 1, 8)];  % R0-R7, N0-N7, M0-M7
  for flag = {"carry", "overflow", "zero", "negative", "unnormalised", "extension", "limit"}
    dsp.cpu.(flag{1}) = false;
  end
end
