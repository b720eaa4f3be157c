% old = fftw ("planner", method)
% old = fftw ("threads", count)
% old = fftw ("dwisdom", text)
% old = fftw ("swisdom", text)
%
% Query or set an option of FFTW, the library with which Octave transforms. Ottava does not use
% FFTW: it remembers the options for programs that set them, and they change nothing.
function old = fftw (option, value)
  persistent options = struct ("planner", "estimate", "threads", nproc (), ...
                               "dwisdom", "", "swisdom", "");
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (option) || ~isfield (options, option))
    error ('fftw: the option must be "planner", "threads", "dwisdom" or "swisdom"');
  end
  if (nargin == 1 || nargout > 0)
    old = options.(option);
  end
  if (nargin == 1)
    return;
  end
  planners = {"estimate", "measure", "patient", "exhaustive", "hybrid"};
  if (ischar (value) ~= ischar (options.(option)))
    error ("fftw: the value for %s must be of class %s", option, class (options.(option)));
  elseif (strcmp (option, "planner") && ~any (strcmp (value, planners)))
    error ("fftw: the planner must be one of: %s", strjoin (planners, ", "));
  end
  options.(option) = value;
end
