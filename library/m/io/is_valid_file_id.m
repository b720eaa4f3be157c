% tf = is_valid_file_id (fid)
%
% True if fid is the number of an open stream.
function tf = is_valid_file_id (fid)
  if nargin < 1
    print_usage ();
  end
  tf = isnumeric (fid) && isreal (fid) && isscalar (fid) && fid == fix (fid) ...
       && ! isempty (fopen (fid));
end
