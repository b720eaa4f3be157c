% tf = isdir (name)
%
% Whether a string names a folder.  Obsolete: use isfolder.
function tf = isdir (name)
  warn_obsolete ("isdir", "isfolder");
  if (nargin < 1)
    print_usage ();
  end
  tf = ischar (name) && isfolder (name);
end
