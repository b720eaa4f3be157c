function f = objective_handle (caller, f, settings)
  % f = objective_handle (caller, f, settings)
  %
  % The user's function as something to call, which checks its own values if the
  % option FunValCheck is on.

  if (ischar (f))
    f = str2func (f);
  elseif (! (is_function_handle (f) || isobject (f)))
    error ("%s: FCN must be a function handle or a name", caller);
  end
  if (strcmpi (settings.FunValCheck, "on"))
    allow_complex = isfield (settings, "ComplexEqn") && strcmpi (settings.ComplexEqn, "on");
    allow_infinite = any (strcmp (caller, {"fzero", "fminbnd"}));
    f = @(x) checked_call (caller, f, x, allow_complex, allow_infinite);
  end
end

function varargout = checked_call (caller, f, x, allow_complex, allow_infinite)
  [varargout{1:max (nargout, 1)}] = f (x);
  for k = 1:numel (varargout)
    values = varargout{k}(:);
    if (! (isreal (values) || allow_complex))
      error (["Octave:", caller, ":notreal"], "%s: non-real value encountered", caller);
    elseif (any (isnan (values)))
      error (["Octave:", caller, ":isnan"], "%s: NaN value encountered", caller);
    elseif (any (isinf (values)) && ! allow_infinite)
      error (["Octave:", caller, ":isinf"], "%s: Inf value encountered", caller);
    end
  end
end
