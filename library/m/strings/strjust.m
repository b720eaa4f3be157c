% justified = strjust (text)
% justified = strjust (text, side)
%
% Move the text in each row of a char matrix to the "right", which is the
% default, the "left" or the "center". Zero bytes become spaces.
function text = strjust (text, side = "right")
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (text) || ndims (text) > 2)
    error ("strjust: S must be a string or a char matrix");
  end
  share = [0, 0.5, 1](strcmpi (side, {"left", "center", "right"}));
  if (~isscalar (share))
    error ('strjust: POS must be "left", "center" or "right"');
  end
  text(text == 0) = " ";
  if (isempty (text))
    return;
  end
  filled = text ~= " ";
  [~, first] = max (filled, [], 2);
  [~, first_from_end] = max (fliplr (filled), [], 2);
  shift = floor (share * (first + first_from_end - 2)) - (first - 1);
  places = find (filled(:));
  letters = text(places);
  text(:) = " ";
  text(places + rows (text) * shift(mod (places - 1, rows (text)) + 1)) = letters;
end
