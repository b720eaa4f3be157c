function y = ifftshift (varargin)
  % y = ifftshift (x)
  % y = ifftshift (x, dim)
  %
  % Undo fftshift.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  y = rotate_halves ("ifftshift", @floor, varargin{:});
end
