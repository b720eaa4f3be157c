% y = unique (x)
% [y, i, j] = unique (x, option, ...)
%
% The distinct elements of an array or cell array of strings, sorted, with y = x(i)
% and x = y(j).  The options are "rows"; "sorted" or "stable" for the order; "first"
% or "last" for the occurrence that i names; and "legacy".
function [y, i, j] = unique (x, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (~is_set (x))
    error ("unique: X must be an array or cell array of strings");
  end
  by_rows = stable = last = legacy = false;
  if (nargin > 1)
    [by_rows, stable, last, legacy] = parse_options (varargin);
    if (by_rows && iscell (x))
      warning ('unique: "rows" is ignored for cell arrays');
      by_rows = false;
    end
  end

  if (isempty (x) && ~(by_rows && rows (x) > 0))
    y = x;
    if (~by_rows && any (size (x)))
      y = x(:);
    end
    i = j = [];
    return;
  end

  as_row = ~by_rows && isrow (x);
  if (~by_rows)
    x = x(:);
  end
  if (nargout <= 1 && ~stable && ~by_rows && ~iscell (x))
    if (issparse (x))
      x = [full(x(x ~= 0)); zeros(nnz (x) < numel (x), 1, class (x))];
    end
    y = sort (x);
    y = y(starts_run (y));
  elseif (nargout <= 2)
    [y, i] = distinct_rows (x, stable, last);
  else
    [y, i, j] = distinct_rows (x, stable, last);
  end

  if (as_row)
    y = y.';
    if (legacy && nargout > 1)
      i = i.';
    end
    if (legacy && nargout > 2)
      j = j.';
    end
  end
end

function [by_rows, stable, last, legacy] = parse_options (options)
  if (~iscellstr (options))
    error ("unique: options must be strings");
  end
  known = {"rows", "sorted", "stable", "first", "last", "legacy"};
  given = false (size (known));
  for k = 1:numel (options)
    matches = strcmp (options{k}, known);
    if (~any (matches))
      error ('unique: invalid option "%s"', options{k});
    end
    given = given | matches;
  end
  if (nnz (given(2:5)) > 1)
    error ('unique: give only one of "sorted", "stable", "first" and "last"');
  elseif (given(6) && any (given(2:3)))
    error ('unique: "legacy" does not combine with "sorted" or "stable"');
  end
  by_rows = given(1);
  stable = given(3);
  legacy = given(6);
  last = given(5) || legacy;
end
