% copies = gzip (files)
% copies = gzip (files, folder)
%
% Write a compressed copy, ending in .gz, of each file: beside it, or in the folder.
function listed = gzip (files, folder = "")
  if nargin < 1
    print_usage ();
  end
  copies = compress_files ("gzip", ".gz", files, folder);
  if nargout > 0
    listed = copies;
  end
end
