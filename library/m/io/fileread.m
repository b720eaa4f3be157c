% text = fileread (name)
% text = fileread (name, "Encoding", encoding)
%
% Read a whole file as one row of text. Its bytes are kept as they are, unless an encoding is
% named to convert them from.
function text = fileread (name, varargin)
  if nargin < 1 || mod (nargin, 2) != 1
    print_usage ();
  elseif ! ischar (name)
    error ("fileread: FILENAME argument must be a string");
  elseif ! all (strcmpi (varargin(1:2:end), "encoding"))
    error ("fileread: the only option is \"Encoding\"");
  end
  [fid, reason] = fopen (name, "r");
  if fid < 0
    error ("fileread: cannot open file '%s': %s", name, reason);
  end
  unwind_protect
    text = fread (fid, [1, Inf], "*char");
  unwind_protect_cleanup
    fclose (fid);
  end
  if nargin > 1 && ! isempty (text)
    text = native2unicode (uint8 (text), varargin{end});
  end
end
