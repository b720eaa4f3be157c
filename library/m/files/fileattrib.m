% [ok, attributes, identifier] = fileattrib (file)
%
% Describe the permissions of the files that match, by default of the current folder.
% After a failure, the second result is the reason. With no result, they are shown.
function [ok, attributes, identifier] = fileattrib (file = ".")
  if ! ischar (file)
    error ("fileattrib: FILE must be a string");
  end
  files = matching_files (file);
  files = files(! cellfun (@(name) isempty (stat (name)), files));
  if isempty (files) && nargout == 0
    error ("fileattrib: operation failed: no such file '%s'", file);
  elseif isempty (files)
    [ok, attributes, identifier] = deal (0, "No such file or directory", "fileattrib");
  elseif nargout == 0
    disp (cellfun (@describe, files));
  else
    [ok, attributes, identifier] = deal (1, cellfun (@describe, files), "");
  end
end

function attributes = describe (file)
  mode = stat (file).mode;
  attributes = struct ("Name", canonicalize_file_name (file), "archive", NaN, "system", NaN, ...
                       "hidden", NaN, "directory", S_ISDIR (mode));
  bit = 256;
  for party = {"User", "Group", "Other"}
    for right = {"Read", "Write", "Execute"}
      attributes.([party{1}, right{1}]) = bitand (mode, bit) != 0;
      bit /= 2;
    end
  end
end
