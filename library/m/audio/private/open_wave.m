% Open a WAV file and describe it. The file stays open for as long as CLOSING lives.
function [wave, fid, closing] = open_wave (caller, file)
  if ! ischar (file)
    error ("%s: the name of the file must be a string", caller);
  end
  [fid, reason] = fopen (file, "r", "ieee-le");
  if fid < 0
    error ("%s: failed to open input file %s: %s", caller, file, reason);
  end
  closing = onCleanup (@() fclose (fid));
  refuse = @(reason) error ("%s: cannot read '%s': %s", caller, file, reason);
  fseek (fid, 0, SEEK_END);
  file_length = ftell (fid);
  frewind (fid);
  head = fread (fid, [1, 12], "*char");
  if file_length < 12 || ! strcmp (head([1:4, 9:12]), "RIFFWAVE")
    refuse ("only the WAV format is supported");
  end

  wave = structfun (@(~) "", text_tags (), "UniformOutput", false);
  for chunk = chunks (fid, file_length)
    fseek (fid, chunk.start, SEEK_SET);
    if strcmp (chunk.tag, "fmt ") && chunk.length >= 16
      wave = with_format (wave, fread (fid, min (13, floor (chunk.length / 2)), "uint16"));
    elseif strcmp (chunk.tag, "data")
      [wave.start, wave.length] = deal (chunk.start, chunk.length);
    elseif strcmp (chunk.tag, "LIST") && strcmp (fread (fid, [1, 4], "*char"), "INFO")
      wave = with_notes (wave, fid, chunks (fid, chunk.start + chunk.length));
    end
  end
  if ! all (isfield (wave, {"channels", "start"})) || wave.channels == 0 || wave.rate == 0
    refuse ("the file is damaged");
  elseif isempty (wave.encoding)
    refuse ("only integer, floating-point and mu-law samples are supported");
  end
  wave.frames = floor (wave.length / (wave.channels * wave.bits / 8));
end

% A recorder that was cut off leaves a length that reaches past the end.
function found = chunks (fid, limit)
  found = struct ("tag", {}, "start", {}, "length", {});
  position = ftell (fid);
  while position + 8 <= limit
    fseek (fid, position, SEEK_SET);
    tag = fread (fid, [1, 4], "*char");
    count = min (fread (fid, 1, "uint32"), limit - position - 8);
    if any (strcmp (tag, [{"fmt "; "data"; "LIST"}; struct2cell(text_tags ())]))
      found(end+1) = struct ("tag", tag, "start", position + 8, "length", count);
    end
    position += 8 + count + mod (count, 2);
  end
end

function wave = with_format (wave, words)
  EXTENSIBLE = 65534;
  code = words(merge (words(1) == EXTENSIBLE && numel (words) == 13, 13, 1));
  [wave.channels, wave.rate, wave.bits] = deal (words(2), words(3) + 65536 * words(4), words(8));
  wave.encoding = "";
  for known = {1, 8:8:32, "integer"; 3, [32, 64], "float"; 7, 8, "mu-law"}'
    if code == known{1} && any (wave.bits == known{2})
      wave.encoding = known{3};
    end
  end
end

function wave = with_notes (wave, fid, notes)
  for [tag, name] = text_tags ()
    for note = notes(strcmp ({notes.tag}, tag))
      fseek (fid, note.start, SEEK_SET);
      wave.(name) = strtok (fread (fid, [1, note.length], "*char"), "\0");
    end
  end
end
