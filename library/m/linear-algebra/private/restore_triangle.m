% [q, r] = restore_triangle (q, r)
%
% Make R upper triangular and keep q * r, with one rotation for each entry that has to go.
function [q, r] = restore_triangle (q, r)
  for j = 1:min (columns (r), rows (r) - 1)
    for i = j + find (r(j + 1:end, j), 1, "last"):-1:j + 1
      plane = [i - 1, i];
      turn = givens (r(i - 1, j), r(i, j));
      r(plane, j:end) = turn * r(plane, j:end);
      q(:, plane) = q(:, plane) * turn';
      r(i, j) = 0;
    end
  end
end
