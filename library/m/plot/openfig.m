% h = openfig (file)
% h = openfig (file, "invisible")
%
% Make a new figure from a file that savefig has written.
function h = openfig (file = "Untitled", varargin)
  [~, ~, extension] = fileparts (file);
  stored = struct2cell (load ([file, merge(isempty (extension), ".fig", "")]));
  is_figure = @(s) isstruct (s) && isfield (s, "type") && isfield (s, "properties");
  stored = stored(cellfun (is_figure, stored));
  if (isempty (stored))
    error ("openfig: %s holds no figure", file);
  end
  h = arrayfun (@struct2hdl, stored{1});
  if (any (ismember (varargin, {"visible", "invisible"})))
    set (h, "visible", merge (any (strcmp (varargin, "visible")), "on", "off"));
  end
end
