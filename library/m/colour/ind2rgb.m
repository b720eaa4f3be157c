% rgb = ind2rgb (x, map)
% [r, g, b] = ind2rgb (x, map)
%
% Look up the colours of an indexed image.  Integer classes count from 0, others from 1.
function varargout = ind2rgb (x, map)
  if (nargin ~= 2)
    print_usage ();
  elseif (~iscolormap (map))
    error ("ind2rgb: MAP must be a valid colormap");
  end
  index = min (max (double (x) + ~isfloat (x), 1), rows (map));
  varargout = {reshape(map(index, :), [size(x), 3])};
  if (nargout > 1)
    varargout = num2cell (varargout{1}, [1, 2]);
  end
end
