% tf = ismembertol (a, s)
% tf = ismembertol (a, s, tol)
% [tf, index] = ismembertol (..., name, value)
%
% Whether each element of a is within tol times the largest magnitude of an element
% of s, and which.  The options are "ByRows", "DataScale" and "OutputAllIndices".
function [tf, index] = ismembertol (a, s, varargin)
  if (nargin < 2)
    print_usage ();
  elseif (~(isnumeric (a) && isnumeric (s)))
    error ("ismembertol: A and S must be numeric arrays");
  end
  if (ismatrix (a) && ismatrix (s) && columns (a) == columns (s))
    data = [a; s];
  else
    data = [a(:); s(:)];
  end
  options = tolerance_options ("ismembertol", data, varargin);
  if (options.by_rows)
    [a, s] = comparable_sets ("ismembertol", a, s, true);
    shape = [rows(a), 1];
  else
    shape = size (a);
    a = a(:);
    s = s(:);
  end

  matches = cell (shape);
  index = zeros (shape);
  if (~isempty (s) && ~isempty (a))
    [~, order] = sort (real (s(:, 1)));
    sorted = s(order, :);
    for k = 1:rows (a)
      near = order(rows_near (sorted, a(k, :), options.reach));
      if (~isempty (near))
        matches{k} = sort (near).';
        index(k) = min (near);
      end
    end
  end
  tf = index > 0;
  if (options.all_indices)
    index = matches;
  end
end
