% The precision, as fread and fwrite name it, of a WAV file's samples.
function type = sample_type (encoding, bits)
  if strcmp (encoding, "float")
    type = sprintf ("float%d", bits);
  else
    type = merge (bits == 8, "uint8", sprintf ("int%d", bits));
  end
end
