% pattern = regexptranslate (operation, text)
%
% Make a regular expression from TEXT. "escape" gives one that matches it
% literally, and "wildcard" reads * and ? as a shell does.
function pattern = regexptranslate (operation, text)
  if (nargin < 2)
    print_usage ();
  elseif (~ischar (operation))
    error ("regexptranslate: operation OP must be a string");
  end
  switch (lower (operation))
    case "escape"
      pattern = regexprep (text, '[$()*+.?\[\\\]^{|}]', '\\$0');
    case "wildcard"
      pattern = strrep (strrep (strrep (text, ".", '\.'), "*", ".*"), "?", ".");
    otherwise
      error ("regexptranslate: invalid operation '%s'", operation);
  end
end
