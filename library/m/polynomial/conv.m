function y = conv (a, b, shape)
  % y = conv (a, b)
  % y = conv (a, b, shape)
  %
  % The convolution of two vectors, which is the product of two polynomials.
  % shape is "full", "same" (the middle, as long as a) or "valid".

  if (nargin < 2)
    print_usage ();
  elseif (! (isvector (a) && isvector (b)))
    error ("conv: both arguments A and B must be vectors");
  elseif (nargin < 3)
    shape = "full";
  elseif (ischar (shape) && any (strcmpi (shape, {"full", "same", "valid"})))
    shape = lower (shape);
  else
    error ('conv: SHAPE must be "full", "same" or "valid"');
  end

  if (isempty (a) || isempty (b))
    y = [];
    return;
  end
  y = conv2 (a(:), b(:), shape);
  if (numel (a) > numel (b) || ! strcmp (shape, "full"))
    as_row = isrow (a);
  else
    as_row = isrow (b);
  end
  if (as_row)
    y = y.';
  end
end
