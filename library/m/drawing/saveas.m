% saveas (h, file)
% saveas (h, file, format)
%
% Save the figure that holds h as svg, pdf, png or jpg: by default, as the extension says.
function saveas (h, file, format)
  if (nargin < 2)
    print_usage ();
  elseif (nargin == 3)
    print (h, file, ["-d", format]);
  else
    print (h, file);
  end
end
