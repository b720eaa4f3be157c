% map = brighten (map, amount)
% brighten (amount)
%
% Brighten a colour map, by default that of the figure, by an amount from -1 to 1.
function varargout = brighten (varargin)
  if (nargin < 1 || ~isscalar (varargin{end}) || ~(abs (varargin{end}) < 1))
    error ("brighten: the amount must lie between -1 and 1");
  end
  amount = varargin{end};
  exponent = merge (amount > 0, 1 - amount, 1 / (1 + amount));
  if (nargin == 2 && ~isscalar (varargin{1}))
    map = varargin{1} .^ exponent;
  else
    map = colormap (varargin{1:end-1}) .^ exponent;
  end
  if (nargout == 0)
    colormap (map);
  end
  varargout = {map}(1:nargout);
end
