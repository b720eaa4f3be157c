% a = accumdim (subs, values)
% a = accumdim (subs, values, dim, n, fcn, fill)
%
% Combine the slices of values along dim that have the same subscript, giving n
% slices.  They are summed, or reduced by fcn (slices, dim); unused slices hold fill.
function a = accumdim (subs, values, dim, n, fcn, fill)
  if (nargin < 2)
    print_usage ();
  elseif (~isvector (subs) || ~isindex (subs))
    error ("accumdim: SUBS must be a vector of positive integers");
  end
  if (nargin < 3 || isempty (dim) || dim <= 0)
    dim = first_dimension (values);
  end
  subs = double (subs(:));
  if (nargin < 4 || isempty (n) || n == 0)
    n = max (subs);
  elseif (n < max (subs))
    error ("accumdim: N is less than the largest subscript");
  end
  if (nargin < 5 || isempty (fcn))
    fcn = @sum;
  elseif (~is_function_handle (fcn))
    error ("accumdim: FCN must be a function handle");
  elseif (any (strcmp (func2str (fcn), {"min", "max"})))
    fcn = @(x, dim) fcn (x, [], dim);
  end
  if (nargin < 6)
    fill = 0;
  end
  if (numel (subs) ~= size (values, dim))
    error ("accumdim: SUBS must have one element for each slice of VALS");
  end

  [subs, order] = sort (subs);
  ends = [0; find(diff (subs)); numel(subs)];
  slices = cell (1, numel (ends));
  for k = 1:numel (ends) - 1
    slices{k} = fcn (take_along (values, order(ends(k)+1:ends(k+1)), dim), dim);
  end
  slices{end} = slices{1};
  slices{end}(:) = fill;
  source = repmat (numel (slices), 1, n);
  source(subs(ends(2:end))) = 1:numel (slices) - 1;
  a = take_along (cat (dim, slices{:}), source, dim);
end
