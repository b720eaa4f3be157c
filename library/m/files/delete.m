% delete (file, ...)
% delete (handle)
%
% Delete the files that match each name or pattern, or delete graphics objects.
function delete (varargin)
  if nargin < 1
    print_usage ();
  elseif iscellstr (varargin)
    cellfun (@delete_matches, varargin);
  elseif isnumeric (varargin{1}) && (isempty (varargin{1}) || all (ishghandle (varargin{1}(:))))
    arrayfun (@__go_delete__, varargin{1});
  else
    error ("Octave:delete:unsupported-object", ...
           "delete: the argument must be a file name or a graphics handle");
  end
end

function delete_matches (pattern)
  files = matching_files (pattern);
  if isempty (files)
    warning ("Octave:delete:no-such-file", "delete: no such file: %s", pattern);
  end
  for k = 1:numel (files)
    [status, reason] = unlink (files{k});
    if status != 0
      warning ("Octave:delete:unlink-error", "delete: %s: %s", files{k}, reason);
    end
  end
end
