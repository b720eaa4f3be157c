% [x, y, height, trunk] = treelayout (parents)
% [x, y, height, trunk] = treelayout (parents, order)
%
% Place the nodes of a forest in the plane. parents(k) is the parent of node k, or 0 for
% a root. Of two siblings, the one that comes later in order lies to the left. height is the
% greatest depth, and trunk counts the nodes above the first fork.
function [x, y, height, trunk] = treelayout (parents, order)
  if (nargin == 0)
    print_usage ();
  end
  count = numel (parents);
  if (! isvector (parents) || ! isnumeric (parents) || ! all (ismember (parents, 0:count)))
    error ("treelayout: the first argument must be a vector of predecessors");
  end
  if (nargin == 1)
    order = 1:count;
  end
  children = cell (1, count + 1);
  for node = order(:)'
    children{parents(node) + 1}(end + 1) = node;
  end

  [visited, depth, leftmost, rightmost] = deal (zeros (1, count));
  [seen, leaves, pending] = deal (0, 0, children{1});
  while (! isempty (pending))
    node = pending(end);
    below = children{node + 1};
    pending(end) = [];
    pending(end + (1:numel (below))) = below;
    depth(below) = depth(node) + 1;
    leftmost(node) = leaves + 1;
    leaves += isempty (below);
    rightmost(node) = leaves;
    seen += 1;
    visited(seen) = node;
  end
  if (seen != count)
    error ("treelayout: every node must descend from a root");
  end
  for node = fliplr (visited(parents(visited) > 0))
    rightmost(parents(node)) = max (rightmost(parents(node)), rightmost(node));
  end

  x = (leftmost + rightmost) / 2;
  y = count - 1 - depth;
  height = max (depth);
  trunk = find ([accumarray(depth(:) + 1, 1); 0] != 1, 1) - 1;
end
