% The folder that an XDG environment variable names, or else its default under the home folder.
function folder = xdg_folder (variable, default)
  folder = getenv (variable);
  if isempty (folder)
    folder = fullfile (get_home_directory (), default);
  end
end
