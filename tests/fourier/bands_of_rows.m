% Transforms along later axes, which gather bands of rows and skip those that symmetry supplies.
rand ("state", 1);
along = @(x, axis) ipermute (fft (permute (x, [axis, setdiff(1:3, axis)]), [], 1), [axis, setdiff(1:3, axis)]);
for extents = {[2, 3, 2], [17, 5, 3], [40, 6, 2], [33, 1, 4], [1, 7, 6], [200, 190, 2]}
  for x = {rand(extents{1}), complex(rand (extents{1}), rand (extents{1}))}
    x = x{1};
    assert (fft (x, [], 2), along (x, 2), 1e-9);
    assert (fft2 (x), along (along (x, 1), 2), 1e-9);
    assert (fftn (x), along (along (along (x, 1), 2), 3), 1e-9);
    assert (ifftn (fftn (x)), x, 1e-12);
  end
end
