% [y, rate] = audioread (file)
% [y, rate] = audioread (file, [first, last], type)
%
% Read a WAV file, or the frames from FIRST to LAST, into a column for each channel. The samples
% lie between -1 and 1, unless TYPE is "native", which keeps the class that the file has.
function [y, rate] = audioread (file, varargin)
  if nargin < 1 || nargin > 3
    print_usage ();
  end
  is_native = false;
  if nargin > 1 && ischar (varargin{end})
    is_native = strcmp (validatestring (varargin{end}, {"double", "native"}, "audioread"), "native");
    varargin(end) = [];
  end
  [wave, fid, closing] = open_wave ("audioread", file);
  span = [1, wave.frames];
  if ! isempty (varargin)
    span = double (varargin{1});
    span(span == Inf) = wave.frames;
    if ! (numel (span) == 2 && isindex (span, wave.frames) && span(1) <= span(2))
      error ("audioread: the range of frames must be two rising integers from 1 to %d", wave.frames);
    end
  end
  fseek (fid, wave.start + (span(1) - 1) * wave.channels * wave.bits / 8, SEEK_SET);
  y = read_samples (fid, wave, (span(2) - span(1) + 1) * wave.channels);
  y = reshape (y, wave.channels, [])';
  if ! is_native
    y = to_unit_range (y);
  end
  rate = wave.rate;
end

function samples = read_samples (fid, wave, count)
  if strcmp (wave.encoding, "mu-law")
    samples = int16 (mu2lin (fread (fid, count, "uint8"), 16));
  elseif wave.bits == 24
    bytes = fread (fid, [3, count], "*uint8");
    samples = typecast (vec ([zeros(1, count, "uint8"); bytes]), "int32");
  else
    samples = fread (fid, count, ["*", sample_type(wave.encoding, wave.bits)]);
  end
end
