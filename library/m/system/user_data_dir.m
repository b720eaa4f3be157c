% folder = user_data_dir ()
%
% The folder for the data of the user's programs: XDG_DATA_HOME, or else ~/.local/share.
function folder = user_data_dir ()
  folder = xdg_folder ("XDG_DATA_HOME", ".local/share");
end
