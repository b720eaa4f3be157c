% ans
%
% The variable that gets the value of an expression that is not assigned to anything.
