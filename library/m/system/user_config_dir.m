% folder = user_config_dir ()
%
% The folder for the user's settings: XDG_CONFIG_HOME, or else ~/.config.
function folder = user_config_dir ()
  folder = xdg_folder ("XDG_CONFIG_HOME", ".config");
end
