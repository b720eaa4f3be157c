% groups = provided_functions (package)
%
% A cell array of structs with the fields category and functions, from the package's INDEX, in
% which the functions are indented under their headings. With no INDEX there is one group.
function groups = provided_functions (package)
  index = fullfile (package.dir, "packinfo", "INDEX");
  if (~isfile (index))
    files = readdir (package.dir);
    names = regexprep (files(endsWith (files, ".m")), '\.m$', "").';
    groups = {struct("category", package.categories, "functions", {names})};
    return;
  end
  text = fileread (index);
  text(text > 127) = "?";
  groups = {};
  category = "Uncategorized";
  for line = regexp (text, '[^\r\n]+', "match")
    words = strtrim (line{1});
    if (isempty (words) || words(1) == "#" || any (words == "=") || ~isempty (strfind (words, ">>")))
      continue;
    elseif (~isspace (line{1}(1)))
      category = words;
      continue;
    elseif (isempty (groups) || ~strcmp (groups{end}.category, category))
      groups{end+1} = struct ("category", category, "functions", {{}});
    end
    groups{end}.functions = [groups{end}.functions, regexp(words, '\S+', "match")];
  end
end
