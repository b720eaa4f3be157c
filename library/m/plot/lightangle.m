% h = lightangle (azimuth, elevation)
% h = lightangle (h, azimuth, elevation)
% [azimuth, elevation] = lightangle (h)
%
% Add a light to axes, or move one, with angles in degrees as for view; or read its angles.
function varargout = lightangle (varargin)
  if (nargin == 1 && isgraphics (varargin{1}, "light"))
    [azimuth, elevation] = cart2sph (num2cell (get (varargin{1}, "position")){:});
    varargout = {mod(rad2deg (azimuth) + 270, 360) - 180, rad2deg(elevation)};
    return;
  elseif (nargin == 3 && isgraphics (varargin{1}, "light"))
    h = varargin{1};
  elseif (nargin == 2 || nargin == 3 && isaxes (varargin{1}))
    h = light (varargin{1:end-2});
  else
    print_usage ();
  end
  direction = light_direction ("lightangle", [varargin{end-1:end}] - [90, 0], [], [], []);
  set (h, "position", norm (get (h, "position")) * direction);
  varargout = {h}(1:nargout);
end
