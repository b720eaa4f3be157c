% a = move_column (caller, a, from, to)
%
% Move one column to another place, shifting those in between.
function a = move_column (caller, a, from, to)
  check_places (caller, from, 1, columns (a));
  check_places (caller, to, 1, columns (a));
  others = [1:from - 1, from + 1:columns(a)];
  a = a(:, [others(1:to - 1), from, others(to:end)]);
end
