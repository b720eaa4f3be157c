% pixels = stroke_width (points)
%
% How wide a line is drawn.  None is too thin to see.
function pixels = stroke_width (points)
  pixels = max (points * 4 / 3, 0.8);
end
