% files = bunzip2 (archive)
% files = bunzip2 (archive, folder)
%
% Unpack a file that bzip2 compressed into a folder, by default its own.
function varargout = bunzip2 (archive, folder = "")
  if nargin < 1
    print_usage ();
  end
  [varargout{1:nargout}] = unpack (archive, folder, "bz2");
end
