% h = rose (angles)
% h = rose (angles, bins)
% [theta, rho] = rose (...)
%
% Draw a histogram of angles in radians as petals, or return their outline.  bins is their number
% (by default 20) or their centres.
function varargout = rose (varargin)
  [ax, data, rest] = split_data ("rose", varargin, 1:2);
  centres = [data(2:end), {20}]{1};
  if (isscalar (centres))
    centres = 2 * pi * (0.5:centres) / centres;
  end
  centres = sort (mod (centres(:).', 2 * pi));
  ring = [centres(end) - 2 * pi, centres, centres(1) + 2 * pi];
  borders = (ring(1:end-1) + ring(2:end)) / 2;
  counts = hist (mod (data{1}(:) - borders(1), 2 * pi) + borders(1), centres);
  theta = [0 * counts; borders(1:end-1); borders(2:end); 0 * counts](:);
  rho = ([0; 1; 1; 0] * counts)(:);
  if (nargout == 2)
    varargout = {theta, rho};
  else
    varargout = {polar(num2cell (ax){:}, theta, rho, rest{:})}(1:nargout);
  end
end
