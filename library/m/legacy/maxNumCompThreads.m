% n = maxNumCompThreads ()
% previous = maxNumCompThreads (n)
%
% The number of processors.  A new limit, or "automatic", is checked but has no effect.
function n = maxNumCompThreads (limit)
  n = nproc ();
  if (nargin == 0)
    return;
  elseif (~strcmpi (limit, "automatic")
          && ~(isnumeric (limit) && isscalar (limit) && isindex (limit)))
    error ('maxNumCompThreads: N must be a positive integer or "automatic"');
  end
  warning ("Octave:maxNumCompThreads:no-effect",
           "maxNumCompThreads: setting a limit has no effect");
end
