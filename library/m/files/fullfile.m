% name = fullfile (folder, ..., file)
%
% Join the parts of a file's name with single separators. Parts that are cell arrays of strings
% give a cell array of names.
function name = fullfile (varargin)
  is_list = cellfun ("isclass", varargin, "cell");
  if any (is_list)
    varargin(! is_list) = num2cell (varargin(! is_list));
    name = cellfun (@fullfile, varargin{:}, "UniformOutput", false);
    return;
  end
  name = "";
  for k = 1:nargin
    part = varargin{k};
    if isempty (part)
      continue;
    elseif ! ischar (part)
      error ("fullfile: input must either be strings or cell strings");
    elseif isempty (name)
      name = part;
    else
      name = [name, filesep(), part];
    end
  end
  name(strfind (name, [filesep(), filesep()])) = [];
end
