function [state, outcome] = simplex (A, cost, low, high, state, max_pivots)
  % [state, outcome] = simplex (A, cost, low, high, state, max_pivots)
  %
  % Minimise cost' * z subject to A * z = 0 and low <= z <= high, where the last
  % columns of A are a diagonal of slack variables. state is empty, or that of a
  % call with other bounds; it holds z, basis and the dual values. outcome is
  % "optimal", "infeasible", "unbounded" or "limit".
  %
  % While basic variables are out of bounds the cost is their total excess, so any
  % basis will do as a start. That is what makes branching cheap.

  [m, n] = size (A);
  if (isempty (state))
    state = struct ("z", zeros (n, 1), "basis", (n-m+1:n)');
    state.z(isfinite (high)) = high(isfinite (high));
    state.z(isfinite (low)) = low(isfinite (low));
  end
  basis = state.basis;
  z = state.z;
  resting = true (n, 1);
  resting(basis) = false;
  z(resting) = min (max (z(resting), low(resting)), high(resting));
  column_lengths = sqrt (1 + full (sumsq (A, 1)))';

  pivots = stalls = 0;
  while (true)
    if (mod (pivots, 100) == 0)
      inverse = inv (full (A(:,basis)));
      z(basis) = -inverse * (A * (z .* resting));
    end
    margin = 1e-9 * (1 + abs (z(basis)));
    excess = (z(basis) > high(basis) + margin) - (z(basis) < low(basis) - margin);
    feasible = ! any (excess);
    objective = cost * feasible;
    objective(basis) += excess;
    dual = inverse' * objective(basis);
    reduced = objective - A' * dual;

    threshold = 1e-10 * norm (objective, Inf);
    useful = resting & ((reduced < -threshold & z < high) | (reduced > threshold & z > low));
    if (! any (useful))
      outcome = merge (feasible, "optimal", "infeasible");
      break;
    elseif (pivots >= max_pivots)
      outcome = "limit";
      break;
    end
    % Bland's rule of the lowest index is slow but cannot cycle.
    cautious = stalls > 50 + m;
    [~, entering] = max (useful .* merge (cautious, 1, abs (reduced) ./ column_lengths));
    sense = -sign (reduced(entering));
    column = inverse * A(:,entering);
    [distance, leaving, stop] = ratio_test (z(basis), -sense * column, low(basis), high(basis), excess, cautious * basis);
    own_stop = merge (sense > 0, high(entering), low(entering));
    own_distance = abs (own_stop - z(entering));
    if (min (distance, own_distance) == Inf)
      outcome = merge (feasible, "unbounded", "infeasible");
      break;
    end

    z(basis) -= sense * min (distance, own_distance) * column;
    if (own_distance <= distance)
      z(entering) = own_stop;
    else
      z(entering) += sense * distance;
      z(basis(leaving)) = stop;
      resting([basis(leaving), entering]) = [true, false];
      basis(leaving) = entering;
      row = inverse(leaving,:) / column(leaving);
      inverse -= column * row;
      inverse(leaving,:) = row;
    end
    stalls = (stalls + 1) * (distance < 1e-12);
    pivots += 1;
  end

  z(basis) = -(A(:,basis) \ (A * (z .* resting)));
  state = struct ("z", z, "basis", basis, "dual", dual, "reduced", reduced .* resting, "pivots", pivots);
end

function [distance, leaving, stop] = ratio_test (z, rate, low, high, excess, labels)
  % A variable out of bounds stops where it enters them, and never if it moves away.
  stops = merge (rate .* (1 - 2 * abs (excess)) > 0, high, low);
  distances = max ((stops - z) ./ rate, 0);
  distances(abs (rate) <= 1e-9 | rate .* excess > 0) = Inf;
  distance = min ([distances; Inf]);
  leaving = stop = [];
  if (distance < Inf)
    ties = find (distances <= distance + 1e-12);
    [~, best] = max (merge (any (labels), -labels(ties), abs (rate(ties))));
    leaving = ties(best);
    stop = stops(leaving);
  end
end
