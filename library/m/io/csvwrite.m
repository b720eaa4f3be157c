% csvwrite (file, x)
% csvwrite (file, x, ...)
%
% Write a matrix with commas between its columns. Further arguments are those of dlmwrite.
function csvwrite (file, x, varargin)
  if nargin < 2
    print_usage ();
  end
  dlmwrite (file, x, ",", varargin{:});
end
