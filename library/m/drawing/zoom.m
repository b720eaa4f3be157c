% zoom on
% zoom off
%
% Allow or forbid zooming with the mouse.  Figures have no windows, so this has no effect.
function zoom (varargin)
  if (~iscellstr (varargin) && ~ishghandle (varargin{1}))
    error ("Octave:undefined-function", "zoom: only \"on\" and \"off\" are supported");
  end
end
