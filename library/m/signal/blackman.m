function w = blackman (varargin)
  % w = blackman (m)
  % w = blackman (m, "periodic")
  %
  % The Blackman window of length m: symmetric, or one period for spectral analysis.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  w = cosine_window ("blackman", [0.42, -0.5, 0.08], varargin{:});
end
