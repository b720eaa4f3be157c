function [y, settings] = stft (x, varargin)
  % y = stft (x, width, step, count, window)
  % [y, settings] = stft (...)
  %
  % The magnitudes of count Fourier coefficients (64 by default) of frames of width
  % samples (80), step apart (24). window is "hanning", "hamming" or "rectangle".
  % With two outputs y is the whole transform, from which synthesis recovers x.

  if (nargin < 1 || nargin > 5)
    print_usage ();
  elseif (! isvector (x))
    error ("stft: X must be a vector");
  end
  options = {80, 24, 64, 1};
  options(1:nargin-1) = varargin;
  [width, step, count, window] = options{:};
  width = min (width, 2 * count);
  [weights, window] = frame_window ("stft", window, width);
  frames = (1:width)' + (0:step:numel (x) - width);
  y = fft (reshape (x(frames), size (frames)) .* weights, 2 * count, 1);
  settings = [width, step, window];
  if (nargout < 2)
    y = abs (y(1:count,:));
  end
end
