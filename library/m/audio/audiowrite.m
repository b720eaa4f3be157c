% audiowrite (file, y, rate)
% audiowrite (file, y, rate, option, value, ...)
%
% Write a WAV file with a channel for each column of Y. Samples are clipped to [-1, 1]; those of an
% integer class span that range. The options are "Title", "Artist", "Comment" and "BitsPerSample",
% which is 8, 16 (the default) or 24 for integers, and 32 or 64 for floating-point numbers.
function audiowrite (file, y, rate, varargin)
  if nargin < 3 || mod (nargin, 2) == 0
    print_usage ();
  elseif ! (ischar (file) && endsWith (lower (file), ".wav"))
    error ("audiowrite: only the WAV format is supported, so the name must end in .wav");
  elseif ! (isnumeric (y) && isreal (y) && ismatrix (y))
    error ("audiowrite: Y must be a real matrix");
  elseif ! (isscalar (rate) && isreal (rate) && rate >= 1 && rate < 2^31)
    error ("audiowrite: the sample rate must be a positive number");
  end
  [bits, notes] = options (varargin);
  if isrow (y)
    y = y(:);
  end
  samples = min (max (to_unit_range (full (y))', -1), 1);
  samples(isnan (y')) = 0;
  is_float = bits > 24;
  if is_float
    data = cast (samples, merge (bits == 32, "single", "double"));
  else
    data = as_integers (samples, bits);
  end
  [rate, frame] = deal (fix (double (rate)), columns (y) * bits / 8);
  format = [bytes(uint16 ([merge(is_float, 3, 1), columns(y)])), bytes(uint32 ([rate, rate * frame])), ...
            bytes(uint16 ([frame, bits]))];
  contents = chunk ("RIFF", [bytes("WAVE"), chunk("fmt ", format), notes, chunk("data", data)]);
  [fid, reason] = fopen (file, "w");
  if fid < 0
    error ("audiowrite: failed to open output file %s: %s", file, reason);
  end
  fwrite (fid, contents);
  fclose (fid);
end

function [bits, notes] = options (pairs)
  [bits, notes, tags] = deal (16, [], text_tags ());
  for pair = reshape (pairs, 2, [])
    name = validatestring (pair{1}, [{"BitsPerSample"; "BitRate"; "Quality"}; fieldnames(tags)], "audiowrite");
    if isfield (tags, name)
      notes = [notes, chunk(tags.(name), [char(pair{2}), "\0"])];
    elseif strcmp (name, "BitsPerSample")
      bits = double (pair{2});
    end
  end
  if ! (isscalar (bits) && any (bits == [8, 16, 24, 32, 64]))
    error ("audiowrite: BitsPerSample must be 8, 16, 24, 32 or 64");
  elseif ! isempty (notes)
    notes = chunk ("LIST", [bytes("INFO"), notes]);
  end
end

% The high bytes of 32-bit samples. A single byte is unsigned.
function data = as_integers (samples, bits)
  words = int32 (floor (samples * 2^31));
  data = reshape (bytes (words), 4, [])(5 - bits / 8:4, :);
  if bits == 8
    data = bitxor (data, 128);
  end
end

function row = bytes (array)
  row = reshape (typecast (array(:), "uint8"), 1, []);
end

function row = chunk (tag, contents)
  contents = bytes (contents);
  if numel (contents) >= 2^32
    error ("audiowrite: a WAV file holds less than 4 GiB");
  end
  row = [bytes(tag), bytes(uint32 (numel (contents))), contents, zeros(1, mod (numel (contents), 2))];
end
