% [x, y, ...] = series_columns (caller, data)
%
% Coordinates as matrices of one size with a column for each series.  A vector serves for
% every column or row of a matrix; a single array is plotted against its indices.
function varargout = series_columns (caller, data)
  if (isscalar (data) && iscomplex (data{1}))
    data = {real(data{1}), imag(data{1})};
  elseif (isscalar (data))
    data = [{1:merge(isvector (data{1}), numel (data{1}), rows (data{1}))}, data];
  end
  if (numel (data) == 2 && isvector (data{1}) && isvector (data{2})
      && numel (data{1}) == numel (data{2}))
    varargout = {full(real (double (data{1}(:)))), full(real (double (data{2}(:))))};
    return;
  end
  is_vector = cellfun (@isvector, data);
  count = max ([0, cellfun("numel", data(is_vector))]);
  shape = [count, 1];
  for k = 1:numel (data)
    x = squeeze (data{k});
    if (isvector (x))
      x = x(:);
    elseif (columns (x) == count && rows (x) ~= count)
      x = x.';
    end
    data{k} = x;
    shape = max (shape, size (x)(1:2));
  end
  if (any (cellfun ("isempty", data)))
    varargout = repmat ({[]}, size (data));
    return;
  end
  for k = 1:numel (data)
    if (~(isscalar (data{k}) || (rows (data{k}) == shape(1)
                                 && any (columns (data{k}) == [1, shape(2)]))))
      error ("%s: vector lengths must match", caller);
    end
    varargout{k} = full (real (double (data{k}))) + zeros (shape);
  end
end
