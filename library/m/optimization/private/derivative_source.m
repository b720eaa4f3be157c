function derivative = derivative_source (f, is_supplied, settings)
  % derivative = derivative_source (f, is_supplied, settings)
  %
  % A function [J, calls] = derivative (x, fx), which takes the second output of
  % f if that is supplied, and finite differences if not.

  if (strcmpi (is_supplied, "on"))
    derivative = @(x, fx) second_output (f, x);
  else
    central = strcmpi (settings.FinDiffType, "central");
    derivative = @(x, fx) difference_jacobian (f, x, fx, settings.TypicalX, central);
  end
end

function [jacobian, calls] = second_output (f, x)
  [~, jacobian] = f (x);
  calls = 1;
end
