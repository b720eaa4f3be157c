function freqz_plot (w, h, normalized)
  % freqz_plot (w, h)
  % freqz_plot (w, h, normalized)
  %
  % Plot the magnitude and phase of the response h at the frequencies w, which are
  % in hertz unless normalized is true.

  if (nargin < 2)
    print_usage ();
  end
  unit = merge (nargin > 2 && normalized, 'Normalized Frequency (\times\pi rad/sample)', "Frequency (Hz)");
  curves = {20 * log10(abs (h)), unwrap(arg (h)) * 180 / pi};
  labels = {"Magnitude (dB)", "Phase (degrees)"};
  for k = 1:2
    subplot (2, 1, k);
    plot (w, curves{k});
    grid ("on");
    xlabel (unit);
    ylabel (labels{k});
  end
end
