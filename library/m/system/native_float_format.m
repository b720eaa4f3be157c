% name = native_float_format ()
%
% The machine's byte order, as fopen names it: "ieee-le" or "ieee-be".
function name = native_float_format ()
  [~, ~, order] = computer ();
  name = merge (order == "L", "ieee-le", "ieee-be");
end
