function q = trapz (x, varargin)
  % q = trapz (y)
  % q = trapz (x, y)
  % q = trapz (..., dim)
  %
  % Integrate y along dim by the trapezoidal rule. x gives the positions of the
  % samples or their spacing, which is 1 by default.

  if (nargin < 1 || nargin > 3)
    print_usage ();
  elseif (nargin == 2 && isvector (x) && numel (x) > 1 && size_equal (x, varargin{1}))
    y = varargin{1};
    q = sum (diff (x) .* (y(1:end-1) + y(2:end))) / 2;
  elseif (nargin < 3 && size_equal (x, varargin{:}, []))
    q = 0;
  else
    [areas, dim] = trapezoids ("trapz", x, varargin{:});
    q = sum (areas, dim) / 2;
  end
end
