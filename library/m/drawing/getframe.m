% frame = getframe ()
% frame = getframe (h)
% frame = getframe (h, [left, bottom, width, height])
%
% The pixels of a figure, of the place of axes in it, or of a rectangle within either, in the
% field cdata of a struct.
function frame = getframe (h = gca (), rectangle = [])
  if (~isscalar (h) || ~(isfigure (h) || isaxes (h)))
    error ("getframe: H must be a figure or axes handle");
  end
  fig = ancestor (h, "figure");
  pixels = __figure_file__ (fig, "rgb", getpixelposition (fig)(3:4), 1);
  place = merge (isaxes (h), getpixelposition (h), [1, 1, columns(pixels), rows(pixels)]);
  if (~isempty (rectangle))
    place = [place(1:2), 0, 0] + rectangle;
  end
  place = round (place);
  down = rows (pixels) - place(2) + (2 - place(4):1);
  across = place(1) + (0:place(3) - 1);
  pixels = pixels(down(down >= 1 & down <= rows (pixels)),
                  across(across >= 1 & across <= columns (pixels)), :);
  frame = struct ("cdata", pixels, "colormap", []);
end
