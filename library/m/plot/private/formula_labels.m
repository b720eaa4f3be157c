% formula_labels (ax, call)
%
% Title axes with the formulas from formula_arguments, and name the variable along each axis.
function formula_labels (ax, call)
  if (isscalar (call.texts))
    title (ax, call.texts{1});
    names = call.variables;
  else
    names = {"x", "y", "z"}(1:numel (call.texts));
    title (ax, strjoin (strcat (names, {" = "}, call.texts), ", "));
  end
  for k = 1:numel (names)
    feval (["xyz"(k), "label"], ax, names{k});
  end
end
