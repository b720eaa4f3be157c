% As download, but the reply comes as text.
function [text, reason] = download_text (url, settings)
  [text, file] = deal ("", tempname ());
  reason = download (url, settings, file);
  if isempty (reason)
    text = fileread (file);
    unlink (file);
  end
end
