% later = addtodate (date, amount, unit)
%
% Add to a serial day number. The unit is "year", "month", "day", "hour", "minute", "second" or
% "millisecond". Adding months never runs over into the month after.
function date = addtodate (date, amount, unit)
  if nargin < 3
    print_usage ();
  elseif ! (ischar (unit) && isrow (unit))
    error ("addtodate: the unit must be a string");
  end
  unit = regexprep (lower (unit), 's$', "");
  per_day = struct ("day", 1, "hour", 24, "minute", 1440, "second", 86400, "millisecond", 864e5);
  if isfield (per_day, unit)
    date = date + amount / per_day.(unit);
    return;
  end
  [year, month, day] = datevec (floor (date));
  switch unit
    case "year"
      year = year + amount;
    case "month"
      months = 12 * year + month - 1 + amount;
      year = floor (months / 12);
      month = months - 12 * year + 1;
      day = min (day, eomday (year, month));
    otherwise
      error ("addtodate: invalid time unit '%s'", unit);
  end
  date = datenum (year, month, day) + mod (date, 1);
end
