% The name that a file would have in another folder, which is made if need be. With no folder, its own.
function file = relocated (file, folder)
  if ! isempty (folder)
    [~] = mkdir (folder);
    [~, name, extension] = fileparts (file);
    file = fullfile (tilde_expand (folder), [name, extension]);
  end
end
