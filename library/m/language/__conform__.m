% value = __conform__ (value, subject, extents, type)
%
% Give VALUE the size and the class that an arguments block declares, or raise an
% error about SUBJECT. An extent of NaN is free.
function value = __conform__ (value, subject, extents, type)
  if (strcmp (type, "string") && (ischar (value) || iscellstr (value)))
    return;  % Text stands in for MATLAB's strings, whose size it does not have.
  elseif (isequal (size (value), [0, 0]) && isnumeric (value) && ! is_number (type)
          && ! any (extents > 0))
    return;  % As [], which programs use for "none yet".
  elseif (! isempty (type) && ! isa (value, type))
    if (! (is_number (type) && is_number (class (value))))
      error ("Octave:invalid-input-type", "%s must be of class %s, but is of class %s",
             subject, type, class (value));
    end
    value = feval (type, value);
  end
  if (isempty (extents) || fits (value, extents))
    return;
  elseif (isscalar (value) && ! any (isnan (extents)))
    value = repmat (value, extents);
  elseif (isvector (value) && fits (value.', extents))
    value = value.';
  elseif (! (isempty (value) && any (isnan (extents))))
    wanted = strrep (sprintf ("x%d", extents)(2:end), "NaN", "N");
    error ("Octave:invalid-input-type", "%s must be of size %s, but is %s",
           subject, wanted, sprintf ("x%d", size (value))(2:end));
  end
end

function tf = is_number (type)
  tf = ! isempty (regexp (type, '^(double|single|logical|u?int\d+)$', "once"));
end

function tf = fits (value, extents)
  tf = (ndims (value) <= numel (extents)
        && all (isnan (extents) | extents == size (value, 1:numel (extents))));
end
