% treeplot (parents)
% treeplot (parents, node_style, edge_style)
%
% Draw a forest in which parents(k) is the parent of node k, or 0 for a root.
function treeplot (parents, node_style = "ko", edge_style = "r")
  if (nargin == 0)
    print_usage ();
  end
  [x, y] = treelayout (parents);
  nodes = find (parents);
  edges = sparse (nodes, parents(nodes), true, numel (x), numel (x));
  [edge_x, edge_y] = gplot (edges, [x(:), y(:)]);
  plot (edge_x, edge_y, edge_style, x, y, node_style);
end
