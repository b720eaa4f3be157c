% [style, colour, marker, message] = colstyle (format)
%
% Split a format such as "r--o" into its parts.  The message says if it has any other.
function [style, colour, marker, message] = colstyle (format)
  if (nargin < 1 || ~ischar (format))
    print_usage ();
  end
  take = @(text, pattern) deal (regexp (text, pattern, "match", "once"), regexprep (text, pattern, "", "once"));
  [style, format] = take (format, '--|-\.|-|:');
  [colour, format] = take (format, '[rgbcmykw]');
  [marker, format] = take (format, '[+o*.x|_sd^v><ph]');
  message = merge (isempty (format), [], ["colstyle: invalid format: ", format]);
end
