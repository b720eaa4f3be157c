function value = filler (value, data)
  % value = filler (value, data)
  %
  % The value for points outside the data: NA is missing in both parts of complex data.

  if (iscomplex (data) && isna (value))
    value = complex (NA, NA);
  end
end
