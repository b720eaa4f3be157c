% tf = iscolormap (map)
%
% Whether map is a real floating point matrix of three columns with values from 0 to 1.
function tf = iscolormap (map)
  if (nargin < 1)
    print_usage ();
  end
  tf = (isfloat (map) && isreal (map) && ismatrix (map) && columns (map) == 3 && ~isempty (map)
        && all (map(:) >= 0 & map(:) <= 1));
end
