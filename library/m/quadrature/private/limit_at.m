function value = limit_at (limit, outer)
  % value = limit_at (limit, outer)
  %
  % A limit of integration at the values of the outer variables, given in a cell.

  if (is_function_handle (limit))
    limit = limit (outer{:});
  end
  value = double (limit);
end
