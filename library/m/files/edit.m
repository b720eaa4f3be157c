% edit name ...
%
% Open files, or the files that define functions, in the program that EDITOR () names, and wait
% for it to end. A name that is not found gets the extension ".m" if it has none.
function edit (varargin)
  if ! iscellstr (varargin)
    error ("edit: the names must be strings");
  end
  files = cellfun (@file_to_edit, varargin, "UniformOutput", false);
  if system ([EDITOR(), " ", shell_words(files)]) != 0
    error ("edit: the editor '%s' failed", EDITOR ());
  end
  rehash ();
end

function file = file_to_edit (name)
  file = tilde_expand (name);
  [~, ~, extension] = fileparts (file);
  if isfile (file)
  elseif isfile (which (name))
    file = which (name);
  elseif any (exist (name) == [2, 3, 5])
    error ("edit: '%s' is part of Ottava, and has no file of its own", name);
  elseif isempty (extension)
    file = [file, ".m"];
  end
  file = make_absolute_filename (file);
end
