function found = tsearch (x, y, triangles, xi, yi)
  % found = tsearch (x, y, triangles, xi, yi)
  %
  % The first triangle that holds each point xi, yi, or NaN.

  if (nargin != 5)
    print_usage ();
  end
  found = reshape (tsearchn ([x(:), y(:)], triangles, [xi(:), yi(:)]), size (xi));
end
