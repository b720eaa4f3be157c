% places = findstr (s, t)
% places = findstr (s, t, overlap)
%
% Where the shorter string occurs in the longer.  Obsolete: use strfind.
function places = findstr (s, t, overlap)
  warn_obsolete ("findstr", "strfind");
  if (nargin < 2)
    print_usage ();
  elseif (all (size (s) > 1) || all (size (t) > 1))
    error ("findstr: arguments must be vectors");
  elseif (numel (s) < numel (t))
    [s, t] = deal (t, s);
  end
  places = 1:(numel (s) - numel (t) + 1) * ~isempty (t);
  for k = 1:numel (t)
    places = places(s(places + k - 1) == t(k));
  end
  if (nargin == 3 && ~overlap)
    free = 1;
    for k = 1:numel (places)
      if (places(k) >= free)
        free = places(k) + numel (t);
      else
        places(k) = 0;
      end
    end
    places = places(places > 0);
  end
  if (isempty (places))
    places = [];
  end
end
