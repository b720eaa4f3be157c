% [x, y, z, v] = reducevolume (x, y, z, v, steps)
% [x, y, z, v] = reducevolume (v, steps)
% v = reducevolume (...)
%
% Thin a volume to one sample in each step along x, y and z.  One step serves for all three.
function varargout = reducevolume (varargin)
  if (~any (nargin == [2, 5]))
    print_usage ();
  end
  [v, steps] = varargin{end-1:end};
  if (ndims (v) < 3 || ~any (numel (steps) == [1, 3]) || ~isindex (steps))
    error ("reducevolume: give a 3-D array, and one or three positive whole steps");
  end
  steps = steps(:).' .* [1, 1, 1];
  grid = volume_grid ("reducevolume", varargin(1:end-2), v);
  varargout = {v(1:steps(2):end, 1:steps(1):end, 1:steps(3):end, :)};
  if (nargout > 1)
    [x, y, z] = meshgrid (grid{1}(1:steps(1):end), grid{2}(1:steps(2):end), grid{3}(1:steps(3):end));
    varargout = [{x, y, z}, varargout];
  end
end
