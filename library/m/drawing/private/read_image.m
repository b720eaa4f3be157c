% [frames, maps, format, found] = read_image (caller, file)
%
% Decode an image file, which is looked for on the path too.  found is its full name.
function [frames, maps, format, found] = read_image (caller, file)
  if (~ischar (file))
    error ("%s: FILENAME must be a string", caller);
  end
  found = file_in_loadpath (tilde_expand (file));
  if (isempty (found))
    error ("%s: unable to find file '%s'", caller, file);
  end
  try
    [frames, format, maps] = __decode_image__ (uint8 (fileread (found)));
  catch problem
    error ("%s: cannot read '%s': %s", caller, file, problem.message);
  end
end
