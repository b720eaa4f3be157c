% folder = package_prefix ()
% package_prefix (folder)
%
% Get or set the folder into which packages are installed.
function folder = package_prefix (folder)
  persistent chosen = "";
  mlock ();
  if (nargin == 1)
    chosen = regexprep (folder, '(?<=.)/+$', "");
  end
  folder = merge (isempty (chosen), fullfile (user_data_dir (), "ottava", "packages"), chosen);
end
