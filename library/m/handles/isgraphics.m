% tf = isgraphics (h)
% tf = isgraphics (h, type)
%
% Whether each element is the handle of a graphics object, or of one of a given type.
function tf = isgraphics (h, type)
  if (nargin < 1)
    print_usage ();
  end
  tf = ishghandle (h);
  if (nargin == 2 && any (tf(:)))
    tf(tf) = strcmpi (get (h(tf), "type"), type);
  end
end
