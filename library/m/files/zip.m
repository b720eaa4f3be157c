% files = zip (archive, files)
% files = zip (archive, files, root)
%
% Put files and folders, whose names are relative to root, in a zip archive.
function listed = zip (archive, files, root = ".")
  if nargin < 2
    print_usage ();
  end
  files = make_archive ("zip", {"zip", "-qr"}, archive, files, root);
  if nargout > 0
    listed = files;
  end
end
