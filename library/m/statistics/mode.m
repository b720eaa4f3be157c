function [m, frequency, candidates] = mode (x, varargin)
  % m = mode (x)
  % m = mode (x, dim)
  % [m, frequency, candidates] = mode (...)
  %
  % The commonest value of x along dim, the smallest if several tie. candidates
  % holds all the values that occur as often.

  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  require_numeric ("mode", x);
  no_values = zeros (1, 0, class (x));
  if (nargin == 1 && size_equal (x, []))
    x = x(:);
    no_values = x;
  end
  [x, shape] = as_columns (x, working_dimension ("mode", x, varargin{:}));

  frequency = zeros (shape);
  candidates = cell (shape);
  if (isempty (x))
    m = NaN (shape, merge (isfloat (x), class (x), "double"));
    candidates(:) = {no_values};
    return;
  end

  x = sort (x, 1);
  m = reshape (x(1,:), shape);
  for j = 1:columns (x)
    column = x(:,j);
    [frequency(j), last] = longest_run (column);
    m(j) = column(last);
    if (nargout > 2)
      ends = find ([column(1:end-1) != column(2:end); true]);
      candidates{j} = column(ends(diff ([0; ends]) == frequency(j)));
    end
  end
  if (issparse (x))
    frequency = sparse (frequency);
  end
end

function [longest, last] = longest_run (x)
  x = full (x);
  longest = last = run = 1;
  for i = 2:numel (x)
    run = merge (x(i) == x(i-1), run + 1, 1);
    if (run > longest)
      longest = run;
      last = i;
    end
  end
end
