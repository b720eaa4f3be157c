% celldisp (c)
% celldisp (c, name)
%
% Show every value in a cell array, and in the cell arrays inside it.
function celldisp (c, name)
  if (nargin < 1)
    print_usage ();
  elseif (~iscell (c))
    error ("celldisp: C must be a cell array");
  elseif (nargin < 2)
    name = inputname (1);
  elseif (~ischar (name))
    error ("celldisp: NAME must be a string");
  end
  for k = 1:numel (c)
    place = {k};
    if (nnz (size (c) > 1) > 1)
      [place{1:ndims(c)}] = ind2sub (size (c), k);
    end
    label = sprintf ("%s{%s}", name, sprintf ("%d,", place{:})(1:end-1));
    if (iscell (c{k}))
      celldisp (c{k}, label);
    else
      printf ("%s = \n\n", label);
      disp (c{k});
      printf ("\n");
    end
  end
end
