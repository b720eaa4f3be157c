% etreeplot (S)
% etreeplot (S, node_style, edge_style)
%
% Draw the elimination tree of S + S'.
function etreeplot (S, varargin)
  if (nargin == 0)
    print_usage ();
  end
  treeplot (etree (S + S'), varargin{:});
end
