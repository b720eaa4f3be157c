% pairs = expand_pairs (caller, given)
%
% A row of alternating property names and values, from arguments in which structs
% and pairs of cell arrays may stand for several.
function pairs = expand_pairs (caller, given)
  pairs = given;
  if (mod (numel (given), 2) == 0 && iscellstr (given(1:2:end)))
    return;
  end
  pairs = {};
  while (~isempty (given))
    if (isstruct (given{1}))
      pairs = [pairs, namedargs2cell(given{1})];
      given(1) = [];
      continue;
    elseif (numel (given) > 1 && ischar (given{1}))
      pairs = [pairs, given(1:2)];
    elseif (numel (given) > 1 && iscellstr (given{1}) && iscell (given{2})
            && numel (given{1}) == numel (given{2}))
      pairs = [pairs, [given{1}(:).'; given{2}(:).'](:).'];
    else
      error ("%s: properties must be given as pairs of a name and a value", caller);
    end
    given(1:2) = [];
  end
end
