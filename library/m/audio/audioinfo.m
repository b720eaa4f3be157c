% info = audioinfo (file)
%
% Describe a WAV file in a struct: its channels, rate, length, bits for each sample and notes.
function info = audioinfo (file)
  if nargin < 1
    print_usage ();
  end
  wave = open_wave ("audioinfo", file);
  info = struct ("Filename", canonicalize_file_name (tilde_expand (file)), "CompressionMethod", "",
                 "NumChannels", wave.channels, "SampleRate", wave.rate,
                 "TotalSamples", wave.frames, "Duration", wave.frames / wave.rate,
                 "BitsPerSample", wave.bits, "BitRate", -1,
                 "Title", wave.Title, "Artist", wave.Artist, "Comment", wave.Comment);
end
