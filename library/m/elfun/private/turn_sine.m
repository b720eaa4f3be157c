% y = turn_sine (x, half_turn, lead)
%
% The sine of x + lead, in units of which half_turn make pi radians.  The angle is
% reduced in those units, where that is exact, before pi comes in.
function y = turn_sine (x, half_turn, lead)
  if (iscomplex (x))
    height = imag (x) / half_turn * pi;
    y = complex (turn_sine (real (x), half_turn, lead) .* cosh (height),
                 turn_sine (real (x), half_turn, lead + half_turn / 2) .* sinh (height)) + 0;
    return;
  elseif (isinteger (x))
    x = double (x);
  end
  x = mod (x + (lead - half_turn), 2 * half_turn) - half_turn;
  y = sin (x / half_turn * pi);
  y(x == -half_turn) = 0;
end
