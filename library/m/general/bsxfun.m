% c = bsxfun (f, a, b)
%
% Apply the function f to the arrays a and b, stretching each extent of 1 to meet the other array's.
% f must accept two columns of one length, or a column and a scalar.
function c = bsxfun (f, a, b)
  if (nargin != 3)
    print_usage ();
  end
  if (ischar (f))
    f = str2func (f);
  elseif (! is_function_handle (f) && ! isa (f, "inline"))
    error ("bsxfun: the first argument must be a function handle or a function's name");
  end
  if (isscalar (a) || isscalar (b) || size_equal (a, b))
    c = f (a, b);
    return;
  end
  dimensions = 1:max (ndims (a), ndims (b));
  size_a = size (a, dimensions);
  size_b = size (b, dimensions);
  if (any (size_a != size_b & size_a != 1 & size_b != 1))
    error ("bsxfun: nonconformant dimensions: %s and %s", sprintf ("%dx", size_a)(1:end-1),
           sprintf ("%dx", size_b)(1:end-1));
  end
  if (is_function_handle (f) && broadcasts (func2str (f)) && ! issparse (a) && ! issparse (b))
    c = f (a, b);
    return;
  end

  size_c = merge (size_a == 1, size_b, size_a);
  every_column = zeros ([1, size_c(2:end)]);
  from_a = column_numbers (size_a) + every_column;
  from_b = column_numbers (size_b) + every_column;
  if (isempty (every_column))
    c = resize (f (resize (a, size_a(1), 1), resize (b, size_b(1), 1)), size_c);
    return;
  end
  pieces = cell (1, numel (every_column));
  for k = 1:numel (pieces)
    pieces{k} = f (a(:, from_a(k)), b(:, from_b(k)))(:);
    if (numel (pieces{k}) != size_c(1))
      error ("bsxfun: the function must return one value for each pair of elements");
    end
  end
  c = reshape ([pieces{:}], size_c);
end

function tf = broadcasts (name)
  tf = any (strcmp (name, {"plus", "minus", "times", "rdivide", "ldivide", "power", "max", "min", ...
                           "rem", "mod", "atan2", "hypot", "eq", "ne", "lt", "le", "gt", "ge", ...
                           "and", "or"}));
end

function numbers = column_numbers (extents)
  numbers = reshape (1:prod (extents(2:end)), [1, extents(2:end)]);
end
