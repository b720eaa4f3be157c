% tf = ishandle (h)
%
% Whether each element is the handle of a graphics object.
function tf = ishandle (h)
  if (nargin < 1)
    print_usage ();
  end
  tf = ishghandle (h);
end
