% [ax, arrows, rest] = arrow_outlines (caller, args)
%
% The arrows from the origin that compass and feather draw, as a column of complex points each.
function [ax, arrows, rest] = arrow_outlines (caller, args)
  [ax, data, rest] = split_data (caller, args, 1:2);
  tips = data{1}(:).' + 1i * [data(2:end), {0}]{1}(:).';
  arrows = [0; 1; 0.8 + 0.07i; 1; 0.8 - 0.07i] * tips;
  if (isempty (rest))
    rest = {"b"};
  end
end
