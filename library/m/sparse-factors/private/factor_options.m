% options = factor_options (caller, a, options, choices)
%
% Check the arguments of an incomplete factorisation, and fill in the options that are missing.
% Each field of CHOICES is the default of a number, or the allowed words with the default first.
function options = factor_options (caller, a, options, choices)
  if (~issparse (a) || ~issquare (a))
    error ("%s: A must be a sparse square matrix", caller);
  elseif (~isstruct (options))
    error ("%s: OPTS must be a struct", caller);
  end
  for [allowed, name] = choices
    if (~isfield (options, name) && iscell (allowed))
      options.(name) = allowed{1};
    elseif (~isfield (options, name))
      options.(name) = allowed;
    end
    value = options.(name);
    if (iscell (allowed))
      if (~ischar (value) || ~any (strcmpi (value, allowed)))
        error ('%s: %s must be "%s"', caller, upper (name), strjoin (allowed, '" or "'));
      end
      options.(name) = lower (value);
    elseif (~(isreal (value) && ~ischar (value) && isscalar (value) && value >= 0))
      error ("%s: %s must be a non-negative real scalar", caller, upper (name));
    end
  end
end
