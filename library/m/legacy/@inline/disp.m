% disp (f)
%
% Show the expression of an inline function.
function disp (f)
  printf ("inline function object:\n%s\n", f.expr);
end
