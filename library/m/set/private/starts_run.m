% tf = starts_run (sorted)
%
% For each row of a sorted, non-empty list, whether it differs from the one before.
function tf = starts_run (sorted)
  if (iscolumn (sorted))
    tf = [true; full(sorted(1:end-1) ~= sorted(2:end))];
  else
    tf = [true; full(any (sorted(1:end-1, :) ~= sorted(2:end, :), 2))];
  end
end
