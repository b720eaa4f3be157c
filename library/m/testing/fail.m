% fail (code)
% fail (code, pattern)
% fail (code, "warning")
% fail (code, "warning", pattern)
%
% Evaluate code in the caller, and raise an error unless the code itself raises an
% error (or a warning) whose message matches the regular expression pattern.
function passed = fail (code, varargin)
  if (nargin < 1 || nargin > 3)
    print_usage ();
  end
  wants_warning = nargin > 1 && strcmp (varargin{1}, "warning");
  if (nargin == 3 && ~wants_warning)
    print_usage ();
  end
  pattern = ".";
  if (nargin > 1 + wants_warning && ~isempty (varargin{end}))
    pattern = varargin{end};
  end

  if (wants_warning)
    lastwarn ("");
    previous = warning ("query", "quiet");
    warning ("on", "quiet");
    restore = onCleanup (@() warning (previous.state, "quiet"));
  end
  raised = [];
  try
    evalin ("caller", [code, ";"]);
  catch raised
  end

  expectation = sprintf ("expected %s <%s>", merge (wants_warning, "warning", "error"), pattern);
  if (wants_warning && ~isempty (raised))
    error ("%s\nbut got error <%s>", expectation, raised.message);
  elseif (wants_warning && ~isempty (lastwarn ()))
    message = lastwarn ();
  elseif (~isempty (raised))
    message = raised.message;
  else
    error ("%s but got none", expectation);
  end
  if (isempty (regexp (message, pattern, "once")))
    error ("%s\nbut got <%s>", expectation, message);
  end
  if (nargout > 0)
    passed = true;
  end
end
