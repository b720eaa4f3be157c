% [given, rest] = take_flag (rest, words)
%
% Whether one of some words stands in a list of arguments, and the list without it.
function [given, rest] = take_flag (rest, words)
  found = cellfun (@(arg) ischar (arg) && any (strcmpi (arg, words)), rest);
  given = any (found);
  rest(found) = [];
end
