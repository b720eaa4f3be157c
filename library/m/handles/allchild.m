% children = allchild (h)
%
% The children of an object, hidden ones included.  Several handles give a cell array.
function children = allchild (h)
  if (nargin < 1)
    print_usage ();
  elseif (isscalar (h))
    children = __go_object__ (h, "allchild").children;
  else
    children = arrayfun (@allchild, h(:), "UniformOutput", false);
  end
end
