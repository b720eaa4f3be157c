% [list, shape] = colour_rows (caller, colours)
%
% A colour map or a three-plane image as floating point rows of three, and its size.
function [list, shape] = colour_rows (caller, colours)
  shape = size (colours);
  if (~(isnumeric (colours) || islogical (colours)) || ndims (colours) > 3 || shape(end) ~= 3)
    error ("%s: the argument must be a colormap or an image with three planes", caller);
  elseif (~isfloat (colours))
    colours = im2double (colours);
  end
  list = reshape (colours, [], 3);
end
