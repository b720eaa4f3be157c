% value = __go_label__ (value, splits_at_bar)
%
% Text or numbers as a label stores them.  Tick labels may be written as "a|b|c".
function value = __go_label__ (value, splits_at_bar)
  if (isnumeric (value) || islogical (value))
    value = __go_label__ (num2cell (value(:)), false);
    if (numel (value) < 2 && ~splits_at_bar)
      value = ["", value{:}];
    end
  elseif (iscell (value))
    value = cellfun (@cell_text, value, "UniformOutput", false);
  elseif (~ischar (value))
    error ("set: a label must be text or numbers");
  elseif (splits_at_bar && isrow (value) && any (value == "|"))
    value = ostrsplit (value, "|");
  end
end

function text = cell_text (item)
  if (iscellstr (item))
    text = strjoin (item(:).', "\n");
  else
    text = num2str (item);
  end
end
