% h = create_object (type, parent, pairs)
% h = create_object (type, parent, pairs, h)
%
% Add an object to the tree and set its properties.  A "parent" among the pairs wins;
% with no parent at all, the object goes into the current axes.
function h = create_object (type, parent, pairs, h)
  persistent serial = 0;
  mlock ();
  pairs = expand_pairs (type, pairs);
  named = 2 * find (strcmpi (pairs(1:2:end), "parent"));
  if (~isempty (named))
    parent = pairs{named(end)};
    pairs([named - 1, named]) = [];
  elseif (isempty (parent))
    parent = gca ();
  end
  holder = fetch_object (type, parent);
  if (nargin < 4)
    % Negative and fractional, so that data is unlikely to be mistaken for a handle.
    serial += 1;
    h = -serial - 0.371337890625;
  end

  object = default_object (type, parent);
  object.parent = parent;
  holder.children = [h; holder.children];
  store = objects ();
  store(parent) = holder;
  store(h) = object;
  try
    assign_properties (h, pairs);
  catch problem
    __go_delete__ (h);
    rethrow (problem);
  end
  run_callback (store(h).createfcn, h);
end
