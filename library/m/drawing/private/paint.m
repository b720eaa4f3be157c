% text = paint (colour)
%
% A colour as SVG writes it.  Anything but a row of red, green and blue is "none".
function text = paint (colour)
  if (ischar (colour) || any (isnan (colour)))
    text = "none";
  else
    text = sprintf ("#%02x%02x%02x", round (255 * colour));
  end
end
