% c = idivide (a, b)
% c = idivide (a, b, rounding)
%
% Divide integers element by element.  The rounding is "fix" (the default), "floor",
% "ceil" or "round".
function c = idivide (a, b, rounding)
  if (nargin < 2)
    print_usage ();
  elseif (nargin < 3)
    rounding = "fix";
  end
  if (~isinteger (a) && ~isinteger (b))
    error ("idivide: at least one input must be of an integer class");
  elseif (isinteger (a) && isinteger (b) && ~strcmp (class (a), class (b)))
    error ("idivide: integer inputs must be of the same class");
  elseif (~any (strcmpi (rounding, {"fix", "floor", "ceil", "round"})))
    error ('idivide: the rounding must be "fix", "floor", "ceil" or "round"');
  end

  rounding = lower (rounding);
  c = a ./ b;
  if (strcmp (rounding, "round"))
    return;
  elseif (~isa (c, "int64") && ~isa (c, "uint64") || ~(fits (a, c) && fits (b, c)))
    c = cast (feval (rounding, double (a) ./ double (b)), class (c));
    return;
  end

  % Doubles cannot hold every 64-bit integer, so divide off the remainder exactly.
  a = cast (a, class (c)) + zeros (size (c));
  b = cast (b, class (c)) + zeros (size (c));
  remainder = rem (a, b);
  remainder(b == 0) = 0;
  c = (a - remainder) ./ b;
  negative = (a < 0) ~= (b < 0);
  if (strcmp (rounding, "floor"))
    c -= double (remainder ~= 0 & negative);
  elseif (strcmp (rounding, "ceil"))
    c += double (remainder ~= 0 & ~negative);
  end
end

function tf = fits (x, sample)
  tf = all (cast (x(:), class (sample)) == x(:));
end
