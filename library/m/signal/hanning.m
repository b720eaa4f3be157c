function w = hanning (varargin)
  % w = hanning (m)
  % w = hanning (m, "periodic")
  %
  % The Hann window of length m: symmetric, or one period for spectral analysis.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  w = cosine_window ("hanning", [0.5, -0.5], varargin{:});
end
