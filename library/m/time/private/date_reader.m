% What read_dates needs in order to read dates that are written in one format.
function reader = date_reader (format)
  % Programs read date after date in one format.
  persistent last_format last_reader
  if ! strcmp (format, last_format)
    last_reader = new_reader (format);
    last_format = format;
  end
  reader = last_reader;
end

function reader = new_reader (format)
  [symbols, texts] = format_symbols (format);
  for field = {"year", "^y"; "month", "^m"; "day", "^dd$"; "hour", "hh"; "minute", "MM"; "second", "ss"}'
    if nnz (! cellfun ("isempty", regexp (symbols, field{2}, "once"))) > 1
      error ("datevec: multiple %s specifiers in the format", field{1});
    end
  end
  if any (strcmp (symbols, "qq") | strcmp (symbols, "m"))
    error ("datevec: a quarter or the initial of a month does not tell the date");
  end
  fields = cellfun (@field_pattern, symbols, "UniformOutput", false);
  texts = regexprep (texts, {'([^\w\s])', '\s+'}, {'\\$1', '\\s*'});
  pieces = [texts(:)'; fields(:)', {""}];
  reader.symbols = symbols;
  reader.pattern = ['(?i)^\s*', pieces{:}];
end

function pattern = field_pattern (symbol)
  switch symbol
    case "yyyy"
      pattern = '\s*(\d{1,4}+)';
    case {"mmmm", "mmm"}
      pattern = name_pattern (month_names ());
    case {"dddd", "ddd"}
      pattern = name_pattern (day_names ());
    case "d"
      pattern = '([MTWFS])';
    case "fff"
      pattern = '(\d{1,3}+)';
    case "pm"
      pattern = '([AP]M)';
    otherwise
      pattern = '\s*(\d{1,2}+)';
  end
end

function pattern = name_pattern (names)
  short = cellfun (@(name) name(1:3), names, "UniformOutput", false);
  pattern = ["(", strjoin([names, short], "|"), ")"];
end
