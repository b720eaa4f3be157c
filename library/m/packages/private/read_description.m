% package = read_description (file)
%
% The fields of a package's DESCRIPTION file.  depends is a cell array of structs with
% the fields package, operator and version.
function package = read_description (file)
  % Only ASCII matters here, and authors' names come in any encoding.
  text = fileread (file);
  text(text > 127) = [];
  text = regexprep (text, {'\r', '\n[ \t]+'}, {"", " "});
  for key = {"name", "version", "date", "author", "maintainer", "title", "description", ...
             "categories", "license", "url", "tracker", "depends"}
    found = regexpi (text, ['^', key{1}, '[ \t]*:([^\n]*)'], "tokens", "lineanchors");
    package.(key{1}) = strjoin (strtrim ([{}, found{:}]), ", ");
  end
  package.name = lower (package.name);
  % Both become part of a folder's name.
  for key = {"name", "version"}
    if (isempty (regexp (package.(key{1}), '^\w[\w.+~-]*$', "once")))
      error ("pkg: %s has no valid %s", file, key{1});
    end
  end
  needs = strtrim (ostrsplit (lower (package.depends), ",", true));
  package.depends = cellfun (@(need) parse_dependency (file, need), needs, "UniformOutput", false);
end

function need = parse_dependency (file, text)
  need = regexp (text, ['^(?<package>[\w.+-]+)\s*', ...
                        '(?:\(\s*(?<operator>[<>=]+)\s*(?<version>[^\s)]+)\s*\))?$'],
                 "names", "once");
  if (isempty (need) || isempty (need.package))
    error ("pkg: cannot read the dependency '%s' in %s", text, file);
  elseif (isempty (need.operator))
    need.operator = ">=";
    need.version = "0.0.0";
  end
end
