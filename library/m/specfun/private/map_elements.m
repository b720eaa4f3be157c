function y = map_elements (caller, f, x)
  % y = map_elements (caller, f, x)
  %
  % Apply an elementwise function of a double column, keeping single precision. It
  % gets blocks that stay in the cache through the many passes of an expansion.

  if (! isnumeric (x))
    error ("%s: X must be numeric", caller);
  end
  y = zeros (size (x));
  values = double (full (x(:)));
  for first = 1:8192:numel (x)
    block = first:min (first + 8191, numel (x));
    y(block) = f (values(block));
  end
  if (isa (x, "single"))
    y = single (y);
  elseif (issparse (x))
    y = sparse (y);
  end
end
