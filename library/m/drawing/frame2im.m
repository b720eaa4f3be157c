% [pixels, map] = frame2im (frame)
%
% The image in a frame from getframe.
function [pixels, map] = frame2im (frame)
  if (nargin < 1)
    print_usage ();
  end
  pixels = cat (4, frame.cdata);
  map = frame(1).colormap;
end
