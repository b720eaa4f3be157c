% g = vectorize (f)
%
% An inline function whose operators work element by element.
function g = vectorize (f)
  g = inline (vectorize (f.expr), f.args{:});
end
