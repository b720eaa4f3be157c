% The number of entries of an m-by-n matrix with this density, after checking all three.
function count = count_entries (caller, m, n, density)
  is_extent = @(x) isscalar (x) && isreal (x) && x >= 0 && x == fix (x);
  if (! is_extent (m) || ! is_extent (n))
    error ("%s: each dimension must be a non-negative integer", caller);
  end
  if (! (isscalar (density) && density >= 0 && density <= 1))
    error ("%s: the density must be between 0 and 1", caller);
  end
  count = round (density * m * n);
end
