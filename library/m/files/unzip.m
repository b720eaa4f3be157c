% files = unzip (archive)
% files = unzip (archive, folder)
%
% Unpack a zip archive into a folder, by default the current one.
function varargout = unzip (archive, folder = "")
  if nargin < 1
    print_usage ();
  end
  [varargout{1:nargout}] = unpack (archive, folder, "zip");
end
