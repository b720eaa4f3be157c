% spacings = axis_spacings (caller, given, count)
%
% One spacing for each of count axes, from none (meaning 1), one for all, or one each.
function spacings = axis_spacings (caller, given, count)
  if (isempty (given))
    given = {1};
  end
  if (isscalar (given))
    spacings = given(ones (1, count));
  elseif (numel (given) == count)
    spacings = given;
  else
    error ("%s: give one spacing, or one for each of the %d dimensions", caller, count);
  end
end
