% x = csvread (file)
% x = csvread (file, ...)
%
% Read a table of numbers that are separated by commas. Further arguments are those of dlmread.
function x = csvread (file, varargin)
  if nargin < 1
    print_usage ();
  end
  x = dlmread (file, ",", varargin{:});
end
