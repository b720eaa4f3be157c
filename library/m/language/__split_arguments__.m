% [given, named] = __split_arguments__ (caller, args, required, names)
%
% Separate positional arguments from the name-value pairs that follow them, for a
% function with an arguments block. A name may be shortened, and in either case.
function [given, named] = __split_arguments__ (caller, args, required, names)
  first = required + 1;
  while (first <= numel (args) && isempty (names_like (args{first}, names)))
    first++;
  end
  given = args(1:min (first - 1, end));
  named = struct ();
  for k = first:2:numel (args)
    name = names_like (args{k}, names);
    if (numel (name) != 1 || k == numel (args))
      error ("Octave:invalid-fun-call", "%s: argument %d must be one of %s, followed by a value",
             caller, k, strjoin (names, ", "));
    end
    named.(name{1}) = args{k + 1};
  end
end

function found = names_like (word, names)
  found = {};
  if (ischar (word) && isrow (word))
    found = names(strcmpi (word, names));
    if (isempty (found))
      found = names(strncmpi (word, names, numel (word)));
    end
  end
end
