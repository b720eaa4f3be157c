function yes = is_increasing (x)
  % yes = is_increasing (x)
  %
  % Whether each element of x exceeds the one before. The loop needs no array of
  % differences, which would cost more than the look-up of a few points.

  for k = 2:numel (x)
    if (! (x(k) > x(k-1)))
      yes = false;
      return;
    end
  end
  yes = true;
end
