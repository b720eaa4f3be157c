% curves = level_curves (x, y, z, level)
%
% The curves along which z has one level, each as two rows of coordinates.
%
% Marching squares.  Every edge of the grid has a number.  Going round a cell, a curve that
% enters where z rises through the level leaves where it next falls, so each crossed edge
% has at most one successor, and the curves are the chains of successors.
function curves = level_curves (x, y, z, level)
  [height, width] = size (z);
  count = height * width;
  above = z >= level;
  own = above(1:end-1, 1:end-1);
  [row, column] = find (own ~= above(2:end, 1:end-1) | own ~= above(1:end-1, 2:end)
                        | own ~= above(2:end, 2:end));
  first = row(:) + height * (column(:) - 1);
  corners = reshape (z(first + [0, height, height + 1, 1]), [], 4);
  known = ~any (isnan (corners), 2);
  first = first(known);
  high = corners(known, :) >= level;
  % Edge k joins point k to the next in its row; edge count + k, to the next in its column.
  edges = first(:) + [0, count + height, 1, count];

  successor = zeros (2 * count, 1);
  falls = high & ~high(:, [2:4, 1]);
  entered = ~high & high(:, [2:4, 1]);
  for side = 1:4
    waiting = entered(:, side);
    for exit_side = mod (side + (0:2), 4) + 1
      leaves = waiting & falls(:, exit_side);
      successor(edges(leaves, side)) = edges(leaves, exit_side);
      waiting &= ~leaves;
    end
  end

  starts = sort (edges(entered)(:));
  curves = {};
  chain = zeros (1, numel (starts) + 1);
  for edge = [setdiff(starts, successor(starts)); starts].'
    steps = 1;
    chain(1) = edge;
    while (successor(chain(steps)) > 0)
      chain(steps + 1) = successor(chain(steps));
      successor(chain(steps)) = 0;
      steps += 1;
    end
    if (steps > 1)
      from = mod (chain(1:steps) - 1, count) + 1;
      to = from + merge (chain(1:steps) > count, 1, height);
      part = (level - z(from)) ./ (z(to) - z(from));
      part(isinf (z(from))) = 1;
      curves{end+1} = [x(from) + part .* (x(to) - x(from)); y(from) + part .* (y(to) - y(from))];
    end
  end
end
