% [name, changed] = matlab.lang.makeValidName (text)
% [...] = matlab.lang.makeValidName (text, "ReplacementStyle", style, "Prefix", prefix)
%
% Turn a string, or each of a cell array, into a valid variable name.  The style for
% other characters is "underscore", "delete" or "hex"; the prefix, by default "x",
% goes before a name that cannot stand as it is.
function [name, changed] = makeValidName (text, varargin)
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (text) && ~iscellstr (text))
    error ("makeValidName: STR must be a string or cellstr");
  end
  [stray, style, prefix] = parseparams (varargin, "ReplacementStyle", "underscore", "Prefix", "x");
  if (~isempty (stray))
    error ("makeValidName: option names must be strings");
  elseif (~ischar (style) || ~any (strcmpi (style, {"underscore", "delete", "hex"})))
    error ('makeValidName: ReplacementStyle must be "underscore", "delete" or "hex"');
  elseif (~isvarname (prefix))
    error ("makeValidName: Prefix must be a valid variable name");
  end
  if (ischar (text))
    name = valid_name (text, lower (style), prefix);
  else
    name = cellfun (@(one) valid_name (one, lower (style), prefix), text, "UniformOutput", false);
  end
  changed = ~strcmp (name, text);
end

function name = valid_name (name, style, prefix)
  if (isvarname (name))
    return;
  elseif (iskeyword (name))
    name = [prefix, upper(name(1)), name(2:end)];
    return;
  end
  name = name(:).';
  is_letter = @(text) text < 128 & isalpha (text);
  starts_word = [false, isspace(name)](1:end-1) & is_letter (name) & cumsum (~isspace (name)) > 1;
  name(starts_word) = upper (name(starts_word));
  name(isspace (name)) = [];

  invalid = ~(is_letter (name) | isdigit (name) | name == "_");
  switch (style)
    case "underscore"
      name(invalid) = "_";
    case "delete"
      name(invalid) = [];
    case "hex"
      pieces = num2cell (name);
      pieces(invalid) = arrayfun (@(c) sprintf ("0x%02X", c), name(invalid), "UniformOutput",
                                  false);
      name = ["", pieces{:}];
  end
  if (~isvarname (name))
    name = [prefix, name];
  end
end
