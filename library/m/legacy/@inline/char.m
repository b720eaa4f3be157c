% text = char (f)
%
% The expression of an inline function.
function text = char (f)
  text = formula (f);
end
