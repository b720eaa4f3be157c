% detach (h, parent)
%
% Take an object out of its parent's children.  If it was current, the next becomes so.
function detach (h, parent)
  store = objects ();
  holder = store(parent);
  holder.children = holder.children(holder.children ~= h)(:);
  for name = {"currentfigure", "currentaxes"}
    if (isfield (holder, name{1}) && isequal (holder.(name{1}), h))
      is_plain = arrayfun (@(other) ~isfield (store(other), "peer"), holder.children);
      holder.(name{1}) = [[], holder.children(find (is_plain, 1))];
    end
  end
  store(parent) = holder;
end
