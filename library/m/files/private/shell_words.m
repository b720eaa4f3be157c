% A line from which the shell gets these words, whatever characters they hold.
function line = shell_words (words)
  line = strjoin (strcat ({"'"}, strrep (words(:)', "'", "'\\''"), {"'"}), " ");
end
