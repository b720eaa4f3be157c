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
  for row = 1:rows (text)
    filled = find (text(row, :) ~= " ");
    if (~isempty (filled))
      word = text(row, filled(1):filled(end));
      margin = floor (share * (columns (text) - numel (word)));
      text(row, :) = " ";
      text(row, margin + (1:numel (word))) = word;
    end
  end
end
