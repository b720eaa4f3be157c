% refreshdata ()
% refreshdata (h, workspace)
%
% Update the data of each object in h, by default the current figure, from the expressions in its
% properties such as "ydatasource".  They are evaluated in "base" (the default) or in "caller".
function refreshdata (h = gcf (), workspace = "base")
  workspace = validatestring (workspace, {"base", "caller"}, "refreshdata");
  for object = findall (h).'
    pairs = {};
    for name = strcat (num2cell ("xyzcuvwl"), "data")
      if (isprop (object, [name{1}, "source"]) && ~isempty (source = get (object, [name{1}, "source"])))
        pairs(end+1:end+2) = {name{1}, evalin(workspace, source)};
      end
    end
    set (object, pairs{:});
  end
end
