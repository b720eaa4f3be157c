% files = untar (archive)
% files = untar (archive, folder)
%
% Unpack a tar archive into a folder, by default the current one.
function varargout = untar (archive, folder = "")
  if nargin < 1
    print_usage ();
  end
  [varargout{1:nargout}] = unpack (archive, folder, "tar");
end
