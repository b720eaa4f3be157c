function y = map_elements (caller, f, x)
  % y = map_elements (caller, f, x)
  %
  % Apply a function of a double scalar to each element, keeping single precision.

  if (! isnumeric (x))
    error ("%s: X must be numeric", caller);
  end
  y = zeros (size (x));
  for k = 1:numel (x)
    y(k) = f (double (full (x(k))));
  end
  if (isa (x, "single"))
    y = single (y);
  elseif (issparse (x))
    y = sparse (y);
  end
end
