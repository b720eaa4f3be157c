% The URL and the settings for download that send names and values by "get" or "post".
function [url, settings] = with_parameters (caller, url, method = "get", pairs = {})
  if ! any (strcmp (method, {"get", "post"}))
    error ('%s: METHOD must be "get" or "post"', caller);
  elseif ! iscellstr (pairs) || mod (numel (pairs), 2)
    error ("%s: the parameters must be pairs of strings", caller);
  end
  pairs = cellfun (@percent_encoded, pairs(:)', "UniformOutput", false);
  query = strjoin (strcat (pairs(1:2:end), "=", pairs(2:2:end)), "&");
  settings = cell (0, 2);
  if strcmp (method, "post")
    settings = {"data-raw", query};
  elseif ! isempty (query)
    url = [url, merge(any (url == "?"), "&", "?"), query];
  end
end

function text = percent_encoded (text)
  pieces = num2cell (text);
  is_special = ! (text < 128 & isalnum (text) | ismember (text, "-._~"));
  pieces(is_special) = arrayfun (@(byte) sprintf ("%%%02X", byte), text(is_special), "UniformOutput", false);
  text = ["", pieces{:}];
end
