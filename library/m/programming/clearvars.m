% clearvars
% clearvars pattern ...
% clearvars -regexp pattern ...
% clearvars ... -except pattern ...
% clearvars -global ...
%
% Clear the variables that match a pattern, or all of them, apart from those after
% -except.  Patterns are wildcards, or regular expressions after -regexp.
function clearvars (varargin)
  scope = {};
  if (nargin > 0 && strcmp (varargin{1}, "-global"))
    scope = {"-global"};
    varargin(1) = [];
    names = who ("global");
  else
    names = evalin ("caller", "who ()");
  end
  split = find ([strcmp(varargin, "-except"), true], 1);
  doomed = split == 1 | matches_any (names, varargin(1:split-1));
  names = names(doomed & ~matches_any (names, varargin(split+1:end)));
  if (~isempty (names))
    evalin ("caller", ["clear", sprintf(" %s", scope{:}, names{:})]);
  end
end

function tf = matches_any (names, patterns)
  tf = false (size (names));
  is_regexp = false;
  for k = 1:numel (patterns)
    pattern = patterns{k};
    if (strcmp (pattern, "-regexp"))
      is_regexp = true;
      continue;
    elseif (strncmp (pattern, "-", 1))
      error ("clearvars: option %s is unknown or out of place", pattern);
    elseif (~is_regexp)
      pattern = ["^", regexprep(pattern, {'\?', '\*', '\[!'}, {".", ".*", "[^"}), "$"];
    end
    tf = tf | ~cellfun ("isempty", regexp (names, pattern, "once"));
  end
end
