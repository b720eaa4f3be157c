% tf = isfigure (h)
%
% Whether each element is the handle of a figure.
function tf = isfigure (h)
  if (nargin < 1)
    print_usage ();
  end
  tf = isgraphics (h, "figure");
end
