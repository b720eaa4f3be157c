% value = __default_property__ (type, extents, value)
%
% The first value of a property that declares its class. EXTENTS is a cell array,
% with ":" for a free extent. Without VALUE, numbers are zero and the rest is empty.
function value = __default_property__ (type, extents, value)
  is_number = ! isempty (regexp (type, '^(double|single|logical|u?int\d+)$', "once"));
  if (nargin == 3)
    if (is_number && (isnumeric (value) || islogical (value)))
      value = feval (type, value);
    end
    return;
  end
  extents(strcmp (extents, ":")) = 0;
  if (isempty (extents))
    extents = {0, 0};
  end
  if (is_number)
    value = feval (type, zeros (extents{:}));
  elseif (strcmp (type, "cell"))
    value = cell (extents{:});
  elseif (strcmp (type, "struct"))
    value = repmat (struct (), extents{:});
  elseif (any (strcmp (type, {"char", "string"})))
    value = "";
  else
    value = [];
  end
end
