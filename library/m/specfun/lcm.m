function l = lcm (l, varargin)
  % l = lcm (x, y, ...)
  %
  % The least common multiple of integers, element by element.

  if (nargin < 2)
    print_usage ();
  end
  for k = 1:numel (varargin)
    y = varargin{k};
    if (! (size_equal (l, y) || isscalar (l) || isscalar (y)))
      error ("lcm: all arguments must be the same size or scalars");
    elseif (! (isnumeric (l) && isnumeric (y) && all (l(:) == fix (l(:))) && all (y(:) == fix (y(:)))))
      error ("lcm: all arguments must be integer");
    end
    divisor = gcd (l, y);
    l = l .* (y ./ (divisor + (divisor == 0)));
    if (isreal (l))
      l = abs (l);
    end
  end
  if (isfloat (l) && any (abs (l(:)) > flintmax (class (l))))
    warning ("Octave:lcm:large-output-float", "lcm: possible loss of precision");
  elseif (isinteger (l) && any (l(:) == intmax (class (l))))
    warning ("Octave:lcm:large-output-integer", "lcm: result may have saturated at intmax");
  end
end
