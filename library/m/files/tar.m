% files = tar (archive, files)
% files = tar (archive, files, root)
%
% Put files and folders, whose names are relative to root, in a tar archive.
function listed = tar (archive, files, root = ".")
  if nargin < 2
    print_usage ();
  end
  files = make_archive ("tar", {"tar", "-cf"}, archive, files, root);
  if nargout > 0
    listed = files;
  end
end
