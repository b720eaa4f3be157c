% text = datestr (date)
% text = datestr (date, format, pivot)
%
% Write serial day numbers, date vectors or written dates, one in each row. The format is a number
% from 0 to 31, or text with these symbols:
%
%   yyyy yy          the year            HH MM SS FFF   hour, minute, second, millisecond
%   mmmm mmm mm m    the month           AM PM          the half of the day
%   dd               the day             QQ             the quarter
%   dddd ddd d       the day of the week
%
% By default the date or the time is left out if it is zero throughout. For pivot, see datevec.
function text = datestr (date, format = [], pivot = [])
  if nargin < 1
    print_usage ();
  elseif isempty (date)
    text = "";
    return;
  end
  if ! isnumeric (date)
    date = datenum (datevec (date, [], pivot));
  elseif are_date_vectors (date)
    date = datenum (double (date));
  end
  if ! all (isfinite (date(:)))
    error ("datestr: a date must be finite");
  end
  date = double (date(:));
  milliseconds = round (864e5 * mod (date, 1));
  days = floor (date) + (milliseconds == 864e5);
  milliseconds = mod (milliseconds, 864e5);

  if isempty (format) || isequal (format, -1)
    if ! any (milliseconds)
      format = 1;
    elseif ! any (days)
      format = 16;
    else
      format = 0;
    end
  end
  [symbols, texts] = format_symbols (format);
  v = split_days (days);
  has_half_day = any (strcmp (symbols, "pm"));
  lines = cell (numel (days), 1);
  for row = 1:numel (days)
    line = texts{1};
    for k = 1:numel (symbols)
      field = write_field (symbols{k}, days(row), v(row, :), milliseconds(row), has_half_day);
      line = [line, field, texts{k + 1}];
    end
    lines{row} = line;
  end
  text = char (lines);
end

function tf = are_date_vectors (v)
  tf = ismatrix (v) && columns (v) == 6 && all (all (v(:, 1:5) == fix (v(:, 1:5)))) ...
       && all (all (v(:, 2:6) >= [1, 1, 0, 0, 0] & v(:, 2:6) <= [12, 31, 23, 59, 60]));
end

function text = write_field (symbol, day, v, milliseconds, has_half_day)
  hour = floor (milliseconds / 36e5);
  switch symbol
    case "yyyy"
      text = sprintf ("%04d", v(1));
    case "yy"
      text = sprintf ("%02d", mod (v(1), 100));
    case "qq"
      text = sprintf ("Q%d", ceil (v(2) / 3));
    case {"mmmm", "mmm", "m"}
      text = shortened (month_names (){v(2)}, symbol);
    case "mm"
      text = sprintf ("%02d", v(2));
    case {"dddd", "ddd", "d"}
      text = shortened (day_names (){weekday(day)}, symbol);
    case "dd"
      text = sprintf ("%02d", v(3));
    case "hh"
      if has_half_day
        text = sprintf ("%2d", mod (hour - 1, 12) + 1);
      else
        text = sprintf ("%02d", hour);
      end
    case "MM"
      text = sprintf ("%02d", mod (floor (milliseconds / 6e4), 60));
    case "ss"
      text = sprintf ("%02d", mod (floor (milliseconds / 1000), 60));
    case "fff"
      text = sprintf ("%03d", mod (milliseconds, 1000));
    case "pm"
      text = merge (hour < 12, "AM", "PM");
  end
end

function name = shortened (name, symbol)
  if numel (symbol) < 4
    name = name(1:numel (symbol));
  end
end
