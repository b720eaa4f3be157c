% tf = isaxes (h)
%
% Whether each element is the handle of axes.
function tf = isaxes (h)
  if (nargin < 1)
    print_usage ();
  end
  tf = isgraphics (h, "axes");
end
