% [folder, name, extension] = fileparts (file)
%
% Split a file's name at its last separator and the last dot after that.
function [folder, name, extension] = fileparts (file)
  if nargin < 1
    print_usage ();
  elseif ! ischar (file) || rows (file) > 1
    error ("fileparts: FILENAME must be a single string");
  end
  slash = max ([0, find(file == filesep ())]);
  dot = slash + find (file(slash+1:end) == ".", 1, "last");
  if isempty (dot)
    dot = numel (file) + 1;
  end
  folder = part (file, 1, slash - (slash > 1));
  name = part (file, slash + 1, dot - 1);
  extension = part (file, dot, numel (file));
end

function text = part (text, first, last)
  if first > last
    text = "";
  else
    text = text(first:last);
  end
end
