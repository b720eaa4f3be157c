% savefig (file)
% savefig (h, file)
%
% Save a figure, by default the current one, for openfig.  Callbacks are not saved.
function savefig (varargin)
  h = gcf ();
  if (nargin > 0 && isnumeric (varargin{1}))
    h = varargin{1};
    varargin(1) = [];
  end
  if (~all (isfigure (h)))
    error ("savefig: H must be a figure");
  end
  file = [varargin, {"Untitled"}]{1};
  [~, ~, extension] = fileparts (file);
  % This is the name under which GNU Octave keeps a figure.
  s_oct40 = arrayfun (@hdl2struct, h);
  save ("-binary", [file, merge(isempty (extension), ".fig", "")], "s_oct40");
end
