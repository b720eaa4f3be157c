% choice = validatestring (text, choices)
% choice = validatestring (text, choices, function_name, variable_name)
% choice = validatestring (..., position)
%
% The one of CHOICES that starts with TEXT, whatever the case. If several do,
% the shortest must start all the others. The remaining arguments describe the
% argument in the error that is raised otherwise.
function choice = validatestring (text, choices, varargin)
  if (nargin < 2 || nargin > 5)
    print_usage ();
  elseif (~ischar (text) || ~isrow (text))
    error ("validatestring: STR must be a single character string");
  elseif (~iscellstr (choices))
    error ("validatestring: STRARRAY must be a cellstr");
  end
  if (nargin > 2)
    check_names (varargin);
  end
  candidates = choices(strncmpi (choices, text, numel (text)));
  if (isscalar (candidates))
    choice = candidates{1};
    return;
  elseif (isempty (candidates))
    error ("%s does not match any of\n%s", describe (text, varargin), strjoin (choices, "\n"));
  end
  [shortest, k] = min (cellfun ("numel", candidates));
  choice = candidates{k};
  if (~all (strncmpi (candidates, choice, shortest)))
    error ("%s matches multiple possible values:\n%s", describe (text, varargin),
           strjoin (candidates, "\n"));
  end
end

function check_names (names)
  count = numel (names) - isnumeric (names{end});
  if (count < numel (names) && (~isscalar (names{end}) || names{end} < 1))
    error ("validatestring: POSITION must be >= 1");
  end
  for k = 1:count
    if (k > 2 || ~ischar (names{k}) || rows (names{k}) > 1)
      error ("validatestring: FUNCNAME and VARNAME must each be a single character string");
    end
  end
end

function subject = describe (text, names)
  details = {};
  if (~isempty (names) && isnumeric (names{end}))
    details = {sprintf("argument #%d", names{end})};
    names(end) = [];
  end
  names(end + 1:2) = {""};
  if (~isempty (names{2}))
    details = [{["variable ", names{2}]}, details];
  end
  if (isempty (names{1}))
    names{1} = "validatestring";
  end
  subject = sprintf ("%s: '%s'", names{1}, text);
  if (~isempty (details))
    subject = sprintf ("%s (%s)", subject, strjoin (details, ", "));
  end
end
