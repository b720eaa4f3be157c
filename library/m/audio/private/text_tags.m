% The names of the notes in a WAV file, and the tags that mark them there.
function tags = text_tags ()
  tags = struct ("Title", "INAM", "Artist", "IART", "Comment", "ICMT");
end
