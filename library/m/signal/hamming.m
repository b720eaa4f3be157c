function w = hamming (varargin)
  % w = hamming (m)
  % w = hamming (m, "periodic")
  %
  % The Hamming window of length m: symmetric, or one period for spectral analysis.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  w = cosine_window ("hamming", [0.54, -0.46], varargin{:});
end
