% map = blend (knots, colours, t)
%
% Colours at the positions t, linear between those given at the knots.
function map = blend (knots, colours, t)
  knots = knots(:);
  below = min (lookup (knots, t), numel (knots) - 1);
  weight = (t - knots(below)) ./ (knots(below + 1) - knots(below));
  map = (1 - weight) .* colours(below, :) + weight .* colours(below + 1, :);
end
