% clabel (c, h)
%
% Label each line of a contour plot with its level.
function varargout = clabel (~, h, varargin)
  if (nargin < 2 || ~all (ishghandle (h)))
    h = findobj (gca (), "-property", "contourmatrix");
  end
  set (h, "showtext", "on");
  varargout = {findobj(h, "type", "text")}(1:nargout);
end
