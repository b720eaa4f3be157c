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
    v = from_texts (date(:), format, pivot);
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

function v = from_texts (texts, format, pivot)
  this_year = 1900 + localtime (time ()).year;
  if isempty (pivot)
    pivot = this_year - 50;
  end
  if isempty (format) || isequal (format, -1)
    v = guess_dates (texts, pivot, this_year);
    complaint = "datevec: none of the standard formats match the DATE string '%s'";
  else
    warn_of_letter_case (format);
    v = read_dates (texts, date_reader (format), pivot, this_year);
    complaint = "datevec: DATE '%s' not parsed correctly with given format";
  end
  unread = find (any (isnan (v), 2), 1);
  if unread
    error (complaint, texts{unread});
  end
end

% "MM" and "mm" differ, so a format that is careless with other letters may have the wrong one.
function warn_of_letter_case (format)
  if ischar (format) && any (format == "Y" | format == "D")
    warning ("Octave:datevec:date-format-spec", ...
             "datevec: Format specifiers for dates should be lower case: %s", format);
  end
  if ischar (format) && ! isempty (regexp (format, "hh|ss|fff", "once"))
    warning ("Octave:datevec:time-format-spec", ...
             "datevec: format specifiers for time should be upper case: %s", format);
  end
end
