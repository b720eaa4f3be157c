% spaced = untabify (text)
% spaced = untabify (text, width, trim)
%
% Replace each tab by spaces up to the next multiple of WIDTH, which is 8 by
% default, in a string, a char matrix or a cell array of strings. If TRIM is
% true, trailing spaces are removed.
function spaced = untabify (text, width = 8, trim = false)
  if (nargin < 1)
    print_usage ();
  elseif (iscellstr (text))
    spaced = cellfun (@(line) untabify (line, width, trim), text, "UniformOutput", false);
  elseif (~ischar (text))
    error ("untabify: T must be a string or a cell array of strings");
  elseif (rows (text) > 1)
    spaced = char (untabify (num2cell (text, 2), width, trim));
  else
    parts = ostrsplit (text, "\t");
    for k = 1:numel (parts) - 1
      parts{k} = [parts{k}, blanks(width - mod (numel (parts{k}), width))];
    end
    spaced = ["", parts{:}];
    if (trim)
      spaced = deblank (spaced);
    end
  end
end
