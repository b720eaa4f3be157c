% blocks = read_test_blocks (file)
%
% The test blocks of a file, as a struct array with the fields text (the whole block),
% kind (its first word) and code (the rest).  An empty file name gives no blocks.
function blocks = read_test_blocks (file)
  blocks = struct ("text", {}, "kind", {}, "code", {});
  if (isempty (file))
    return;
  end
  source = strrep (fileread (file), "\r", "");
  if (strncmp (source, "\xEF\xBB\xBF", 3))
    source(1:3) = [];
  end
  lines = ostrsplit (source, "\n");
  texts = {};
  lines = lines(strncmp (lines, "%!", 2));
  for k = 1:numel (lines)
    text = lines{k}(3:end);
    if (~isempty (text) && ~isspace (text(1)))
      texts{end+1} = text;
    elseif (~isempty (texts))
      texts{end} = [texts{end}, "\n", text];
    end
  end
  for k = 1:numel (texts)
    text = texts{k};
    word = find (~isalpha ([text, " "]), 1) - 1;
    blocks(k) = struct ("text", text, "kind", text(1:word), "code", text(word+1:end));
  end
end
