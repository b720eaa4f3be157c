% copies = bzip2 (files)
% copies = bzip2 (files, folder)
%
% Write a compressed copy, ending in .bz2, of each file: beside it, or in the folder.
function listed = bzip2 (files, folder = "")
  if nargin < 1
    print_usage ();
  end
  copies = compress_files ("bzip2", ".bz2", files, folder);
  if nargout > 0
    listed = copies;
  end
end
