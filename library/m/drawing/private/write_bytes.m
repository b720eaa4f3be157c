% write_bytes (caller, file, bytes)
%
% Write a whole file, or raise an error.
function write_bytes (caller, file, bytes)
  [fid, reason] = fopen (file, "w");
  if (fid < 0)
    error ("%s: cannot open file %s for writing: %s", caller, file, reason);
  end
  written = fwrite (fid, bytes);
  if (fclose (fid) ~= 0 || written ~= numel (bytes))
    error ("%s: cannot write all of %s", caller, file);
  end
end
