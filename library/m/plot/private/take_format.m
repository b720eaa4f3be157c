% [style, rest] = take_format (rest)
%
% The properties of the format that begins a list of arguments, if one does, and the others.
function [style, rest] = take_format (rest)
  style = {};
  if (~isempty (rest))
    [pairs, valid] = parse_format (rest{1});
    if (valid)
      style = pairs;
      rest(1) = [];
    end
  end
end
