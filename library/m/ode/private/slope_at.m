function slope = slope_at (f, t, y)
  % slope = slope_at (f, t, y)
  %
  % The value of f as a column, whichever way the user's function lays it out.

  slope = f (t, y);
  slope = slope(:);
end
