% folder = user_data_folder ()
%
% The folder in which the user's programs keep their data.
function folder = user_data_folder ()
  folder = getenv ("XDG_DATA_HOME");
  if (isempty (folder))
    folder = fullfile (get_home_directory (), ".local", "share");
  end
end
