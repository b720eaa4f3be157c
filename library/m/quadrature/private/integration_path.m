function path = integration_path (caller, a, b, points)
  % path = integration_path (caller, a, b, points)
  %
  % The limits with the points between them: in order on the real line, and as
  % given in the complex plane.

  if (! (isscalar (a) && isscalar (b) && isnumeric (a) && isnumeric (b)))
    error ("%s: the limits of integration must be numeric scalars", caller);
  elseif (! isnumeric (points))
    error ("%s: the points between the limits must be numbers", caller);
  end
  if (! isempty (points))
    points = points(:).';
    if (isreal (a) && isreal (b) && isreal (points))
      points = sort (points(points > min (a, b) & points < max (a, b)), merge (a < b, "ascend", "descend"));
    end
  end
  if (isinteger (a) || isinteger (b) || isinteger (points))
    path = [double(a), double(points), double(b)];
  else
    path = [a, points, b];
  end
end
