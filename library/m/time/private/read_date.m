% The date vector for a written date, or [] if it does not fit the reader's format.
function v = read_date (text, reader, pivot, this_year)
  v = [];
  fields = regexp (text, reader.pattern, "tokens", "once");
  if isempty (fields)
    return;
  end
  [year, month, day, hour, minute, second, fraction] = deal (this_year, 1, 1, 0, 0, 0, 0);
  half_day = "";
  for k = 1:numel (fields)
    number = str2double (fields{k});
    switch reader.symbols{k}
      case "yyyy"
        year = number;
      case "yy"
        year = pivot + mod (number - pivot, 100);
      case {"mmmm", "mmm"}
        month = find (strncmpi (fields{k}, month_names (), 3));
      case "mm"
        month = number;
      case "dd"
        day = number;
      case "hh"
        hour = number;
      case "MM"
        minute = number;
      case "ss"
        second = number;
      case "fff"
        fraction = number / 10 ^ numel (fields{k});
      case "pm"
        half_day = upper (fields{k});
    end
  end
  if ! isempty (half_day)
    if hour > 12
      return;
    end
    hour = mod (hour, 12) + 12 * strcmp (half_day, "PM");
  end
  if month >= 1 && month <= 12 && day >= 1 && day <= 31 && hour < 24 && minute < 60 && second < 62
    excess = day - eomday (year, month);
    if excess > 0
      [month, day] = deal (month + 1, excess);
    end
    v = [year, month, day, hour, minute, second + fraction];
  end
end
