% text = formula (f)
%
% The expression of an inline function.
function text = formula (f)
  text = f.expr;
end
