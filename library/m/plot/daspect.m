% daspect (ratio)
% daspect ("auto")
% ratio = daspect ()
% daspect (ax, ...)
%
% Set or read how many units along x, y and z have the same length.
function varargout = daspect (varargin)
  varargout = moded_property ("dataaspectratio", varargin);
end
