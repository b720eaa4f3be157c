% [c, ia, ib] = orient_result (how, c, ia, ib)
%
% Turn the columns that a set function computed into rows where its options say so.
function [c, ia, ib] = orient_result (how, c, ia, ib)
  if (how.as_row)
    c = c.';
    if (how.legacy)
      ia = ia.';
      ib = ib.';
    end
  end
end
