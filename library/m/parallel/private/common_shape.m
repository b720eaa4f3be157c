% The size of the arrays, of which any may instead be a scalar.
function shape = common_shape (caller, arrays)
  arrays = [arrays(! cellfun (@isscalar, arrays)), {0}];
  if (numel (arrays) > 2 && ! size_equal (arrays{1:end-1}))
    error ("%s: arguments size must match", caller);
  end
  shape = size (arrays{1});
end
