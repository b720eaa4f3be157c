% h = hgload (file)
% [h, old] = hgload (file, properties)
%
% Make the objects that hgsave has written.  The fields of properties replace their own, which old
% returns in a struct for each.
function [h, old] = hgload (file, properties = struct ())
  if (nargin < 1)
    print_usage ();
  end
  h = openfig (merge (isfile (file), file, [file, ".ofig"]));
  names = fieldnames (properties).';
  old = arrayfun (@(h) cell2struct (get (h, names), names, 2), h, "UniformOutput", false);
  set (h, properties);
end
