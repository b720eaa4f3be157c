% The work of webread and webwrite. The last of the INPUTS may be a weboptions object.
function reply = web_request (caller, url, method, inputs)
  options = weboptions ();
  if ! isempty (inputs) && isa (inputs{end}, "weboptions")
    options = inputs{end};
    inputs(end) = [];
  end
  if strcmp (method, "post") && isscalar (inputs) && ischar (inputs{1})
    settings = {"data-raw", inputs{1}};
  else
    [url, settings] = with_parameters (caller, url, method, inputs);
  end
  settings = [settings; {"user-agent", options.UserAgent; "max-time", num2str(options.Timeout)}];
  if ! strcmp (options.RequestMethod, "auto")
    settings(end+1, :) = {"request", upper(options.RequestMethod)};
  end
  if ! isempty (options.Username)
    settings(end+1, :) = {"user", [options.Username, ":", options.Password]};
  end
  headers = options.HeaderFields;
  if ! isempty (options.KeyName)
    headers(end+1, :) = {options.KeyName, options.KeyValue};
  end
  if ! strcmp (options.MediaType, "auto")
    headers(end+1, :) = {"Content-Type", options.MediaType};
  end
  for header = headers'
    if any (ismember ([header{:}], "\r\n"))
      error ("%s: the header '%s' must not hold a line break", caller, header{1});
    end
    settings(end+1, :) = {"header", [header{1}, ": ", header{2}]};
  end
  [reply, reason] = download_text (url, settings);
  if ! isempty (reason)
    error ("%s: %s", caller, reason);
  end
end
