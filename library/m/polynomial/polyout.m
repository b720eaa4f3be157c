function text = polyout (p, variable)
  % polyout (p)
  % text = polyout (p, variable)
  %
  % Write out the polynomial p in a variable, which is "s" by default.

  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    variable = "s";
  end
  if (! (isvector (p) && ischar (variable)))
    error ("polyout: P must be a vector and VARIABLE text");
  end

  line = "";
  for k = 1:numel (p)
    coefficient = p(k);
    if (k > 1 && real (coefficient) < 0)
      line = [line, " - "];
      coefficient = -coefficient;
    elseif (k > 1)
      line = [line, " + "];
    end
    line = [line, num2str(coefficient, 5)];
    if (k < numel (p))
      line = sprintf ("%s*%s^%d", line, variable, numel (p) - k);
    end
  end
  if (nargout > 0)
    text = line;
  else
    disp (line);
  end
end
