% spparms ()
% values = spparms ()
% [keys, values] = spparms ()
% value = spparms (key)
% spparms (key, value)
% spparms (values)
% spparms ("default")
% spparms ("tight")
%
% Read or set the named parameters of the sparse solvers. Ottava keeps them for
% programs that ask, but its solvers choose their own methods.
function [first, second] = spparms (key, value)
  keys = {"spumoni"; "ths_rel"; "ths_abs"; "exact_d"; "supernd"; "rreduce"; "wh_frac"; ...
          "autommd"; "autoamd"; "piv_tol"; "bandden"; "umfpack"; "sym_tol"};
  defaults = [0; 1; 1; 0; 3; 3; 0.5; 1; 1; 0.1; 0.5; 1; 0.001];
  persistent values = defaults;

  if (nargin == 0)
    if (nargout == 0)
      printf ("%s: %g\n", [keys, num2cell(values)]'{:});
    elseif (nargout == 1)
      first = values;
    else
      first = char (keys);
      second = values;
    end
  elseif (nargin == 2)
    if (! isnumeric (value) || ! isscalar (value) || ! isreal (value))
      error ("spparms: the value must be a real scalar");
    end
    values(position_of (key, keys)) = value;
  elseif (isnumeric (key))
    if (numel (key) > numel (values))
      error ("spparms: too many elements in the vector of values");
    end
    values(1:numel (key)) = key;
  elseif (ischar (key) && any (strcmpi (key, {"default", "defaults", "tight"})))
    values = defaults;
    if (strcmpi (key, "tight"))
      values(3:6) = [0, 1, 1, 1];
    end
  else
    first = values(position_of (key, keys));
  end
end

function position = position_of (key, keys)
  if (! ischar (key))
    error ("spparms: KEY must be a string");
  end
  position = find (strcmpi (key, keys));
  if (isempty (position))
    error ("spparms: KEY not recognized: %s", key);
  end
end
