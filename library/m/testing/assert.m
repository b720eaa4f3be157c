% assert (condition)
% assert (condition, template, ...)
% assert (condition, id, template, ...)
% assert (observed, expected)
% assert (observed, expected, tolerance)
%
% Raise an error unless every element of a condition holds, or unless two values
% are the same.  A positive tolerance is absolute and a negative one is relative.
% Class, sparsity and complexity must agree too, unless there is a tolerance or
% the values lie inside a cell or struct.
function assert (observed, varargin)
  if (nargin == 0)
    print_usage ();
  elseif (nargin == 1 || (islogical (observed) && ischar (varargin{1})))
    if ((islogical (observed) || isnumeric (observed)) && ~isempty (observed) && all (observed(:)))
      return;
    elseif (nargin > 1)
      error (varargin{:});
      return;
    end
    problem = "";
  elseif (nargin <= 3)
    if (nargin == 2)
      problem = first_difference (observed, varargin{1}, 0, true);
    else
      problem = first_difference (observed, varargin{1}, varargin{2}, false);
    end
    if (isempty (problem))
      return;
    end
  else
    print_usage ();
  end

  texts = cell (1, nargin);
  for k = 1:nargin
    try
      texts{k} = inputname (k, false);
    catch
      % A call made by cellfun or feval has no source text.
      texts{k} = "...";
    end
  end
  call = sprintf ("assert (%s)", strjoin (texts, ", "));
  if (isempty (problem))
    error ("%s failed", call);
  end
  error ("ASSERT errors for:  %s\n\n  observed%s", call, problem);
end
