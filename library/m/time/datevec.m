% v = datevec (date)
% v = datevec (text, format, pivot)
% v = datevec (text, pivot)
% [year, month, day, hour, minute, second] = datevec (...)
%
% Split serial day numbers, or written dates, into rows [year, month, day, hour, minute, second].
% The format is as for datestr; without one, the usual formats are tried, with the month before
% the day. A year of two digits lies in the hundred from pivot, by default fifty years ago.
function varargout = datevec (date, format = [], pivot = [])
  if nargin < 1
    print_usage ();
  end
  if nargin == 2 && isnumeric (format) && isscalar (format) && format > 31
    [format, pivot] = deal ([], format);
  end
  if ischar (date)
    date = cellstr (date);
  end
  if iscellstr (date)
    v = read_dates (date, format, pivot);
  elseif isnumeric (date) || islogical (date)
    v = split_days (double (date(:)));
  else
    error ("datevec: DATE must be numeric, a string or a cell array of strings");
  end
  if nargout <= 1
    varargout = {v};
  else
    varargout = cellfun (@(part) reshape (part, size (date)), num2cell (v, 1), ...
                         "UniformOutput", false);
  end
end

function v = read_dates (texts, format, pivot)
  this_year = clock ()(1);
  if isempty (pivot)
    pivot = this_year - 50;
  end
  if isempty (format) || isequal (format, -1)
    read = @(text) guess_date (text, pivot, this_year);
    complaint = "datevec: none of the standard formats match the DATE string '%s'";
  else
    reader = date_reader (format);
    read = @(text) read_date (text, reader, pivot, this_year);
    complaint = "datevec: DATE '%s' not parsed correctly with given format";
  end
  v = zeros (numel (texts), 6);
  for k = 1:numel (texts)
    row = read (texts{k});
    if isempty (row)
      error (complaint, texts{k});
    end
    v(k, :) = row;
  end
end
