% [y, i] = members (x, how)
%
% The distinct members of a set, one to a row, and their places in x.
function [y, i] = members (x, how)
  if (~how.rows)
    x = x(:);
  end
  [y, i] = distinct_rows (x, how.stable, how.legacy);
end
