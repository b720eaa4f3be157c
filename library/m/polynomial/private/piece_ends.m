function values = piece_ends (breaks, coefs)
  % values = piece_ends (breaks, coefs)
  %
  % The value of each piece of a piecewise polynomial at its far end, as a column.

  widths = diff (breaks);
  values = 0;
  for column = coefs
    values = values .* widths + reshape (column, [], numel (widths));
  end
end
