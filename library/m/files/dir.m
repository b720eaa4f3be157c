% dir
% dir name
% entries = dir (name)
%
% List a folder, by default the current one, or the files that match a pattern with * and ?.
% Each entry has the fields name, folder, date, bytes, isdir, datenum and statinfo.
function entries = dir (name = ".")
  if ! ischar (name)
    error ("dir: DIRECTORY argument must be a string");
  end
  files = matching_files (name);
  if isempty (files) && nargout == 0
    warning ("dir: '%s' not found", name);
  elseif isscalar (files) && isfolder (files{1}) && ! any (name == "*")
    [names, status, reason] = readdir (files{1});
    if status < 0
      warning ("dir: cannot read '%s': %s", files{1}, reason);
    end
    files = fullfile (files{1}, names);
  end

  fields = {"name", "folder", "date", "bytes", "isdir", "datenum", "statinfo"};
  records = cellfun (@describe, files(:), "UniformOutput", false);
  found = cell2struct (vertcat (cell (0, numel (fields)), records{:}), fields, 2);
  if nargout > 0
    entries = found;
  elseif ! isempty (found)
    puts (list_in_columns ({found.name}));
  end
end

% No row, if the file has gone meanwhile.
function record = describe (file)
  info = stat (file);
  if isempty (info)
    info = lstat (file);
  end
  if isempty (info)
    record = cell (0, 7);
    return;
  end
  [folder, name, extension] = fileparts (file);
  t = localtime (info.mtime);
  record = {[name, extension], canonicalize_file_name(fullfile (folder, ".")), ...
            strftime("%d-%b-%Y %T", t), info.size, S_ISDIR(info.mode), ...
            datenum(t.year + 1900, t.mon + 1, t.mday, t.hour, t.min, t.sec), info};
end
