function f = integrand_handle (caller, f, parameters)
  % f = integrand_handle (caller, f, parameters)
  %
  % Something to call, from a handle, a name or an expression in x. The cell
  % parameters is passed after the variables.

  if (ischar (f))
    f = str2func (merge (isvarname (f), f, ["@(x) ", f]));
  elseif (! (is_function_handle (f) || isobject (f)))
    error ("%s: F must be a function handle or a name", caller);
  end
  if (nargin > 2 && ! isempty (parameters))
    f = @(varargin) f (varargin{:}, parameters{:});
  end
end
