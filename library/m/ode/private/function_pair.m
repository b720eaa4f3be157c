function [f, jacobian] = function_pair (caller, given, parameters)
  % [f, jacobian] = function_pair (caller, given, parameters)
  %
  % A function and perhaps its Jacobian, from a cell or from rows of text. Text is
  % a name, or an expression in the parameters.

  if (ischar (given))
    given = cellstr (given);
  elseif (! iscell (given))
    given = {given};
  end
  if (! any (numel (given) == [1, 2]))
    error ("%s: FCN must be a function, or a function and its Jacobian", caller);
  end
  for k = 1:numel (given)
    if (ischar (given{k}))
      given{k} = str2func (merge (isvarname (given{k}), given{k}, sprintf ("@(%s) %s", parameters, given{k})));
    elseif (! (is_function_handle (given{k}) || isobject (given{k})))
      error ("%s: FCN must be a function handle, a name or an expression", caller);
    end
  end
  given{3} = [];
  [f, jacobian] = given{1:2};
end
