% files = gunzip (archive)
% files = gunzip (archive, folder)
%
% Unpack a file that gzip compressed into a folder, by default its own.
function varargout = gunzip (archive, folder = "")
  if nargin < 1
    print_usage ();
  end
  [varargout{1:nargout}] = unpack (archive, folder, "gz");
end
