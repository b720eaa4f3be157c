% folders = pathdef ()
%
% The search path that savepath wrote to .octaverc in the current folder, or else in the home folder.
function folders = pathdef ()
  folders = "";
  for file = {"~/.octaverc", ".octaverc"}
    [~, section] = saved_path_section (file{1});
    if ! isempty (section)
      folders = strrep (regexprep (section, {"^\\s*addpath \\('", "', '-\\w+'\\);\\s*$"}, ""), "''", "'");
    end
  end
end
