% The serial day number of the first day of a month, which may lie outside 1 to 12.
function day = month_start (year, month)
  % In a year that starts in March the leap day comes last, and five months have 153 days.
  year = year + floor ((month - 3) / 12);
  leap_days = floor (year / 4) - floor (year / 100) + floor (year / 400);
  day = 365 * year + leap_days + floor ((153 * mod (month - 3, 12) + 2) / 5) + 61;
end
