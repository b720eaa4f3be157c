% The text of a startup file before, in and after the section that savepath keeps, and the lines
% that mark the section. They are GNU Octave's, since the two share the file.
function [before, section, after, marks] = saved_path_section (file)
  marks = {"## Begin savepath auto-created section, do not edit\n", "## End savepath auto-created section\n"};
  [before, section, after] = deal ("");
  if isfile (tilde_expand (file))
    before = fileread (file);
  end
  if ! (isempty (before) || before(end) == "\n")
    before(end+1) = "\n";
  end
  parts = strsplit (before, marks, "CollapseDelimiters", false);
  if numel (parts) == 3
    [before, section, after] = parts{:};
  end
end
