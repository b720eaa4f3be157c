% frame = getframe ()
% frame = getframe (h)
%
% The pixels of a figure, or of the place of axes in it, in the field cdata of a struct.
function frame = getframe (h = gca ())
  pixels = print (h, "-RGBImage", "-r0");
  if (isaxes (h))
    place = round (getpixelposition (h));
    down = rows (pixels) - place(2) + (1 - place(4):0);
    across = place(1) + (1:place(3));
    pixels = pixels(down(down >= 1 & down <= end), across(across >= 1 & across <= end), :);
  end
  frame = struct ("cdata", pixels, "colormap", []);
end
