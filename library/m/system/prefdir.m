% folder = prefdir ()
%
% The folder that holds the file of preferences.
function folder = prefdir (~)
  folder = get_home_directory ();
end
