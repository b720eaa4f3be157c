% cached = memoize (fcn)
%
% An object that is called like the function handle fcn, but remembers its results.
% The same function always gives the same object.
function cached = memoize (fcn)
  if (nargin < 1)
    print_usage ();
  elseif (~is_function_handle (fcn))
    error ("memoize: FCN_HANDLE must be a function handle");
  end
  for known = memoized_functions ()
    if (isequal (known{1}.Function, fcn))
      cached = known{1};
      return;
    end
  end
  cached = matlab.lang.MemoizedFunction (fcn);
  memoized_functions (cached);
end
