% pbaspect (ratio)
% pbaspect ("auto")
% ratio = pbaspect ()
% pbaspect (ax, ...)
%
% Set or read the relative lengths of the x, y and z axes.
function varargout = pbaspect (varargin)
  varargout = moded_property ("plotboxaspectratio", varargin);
end
