% days = datenum (v)
% days = datenum (year, month, day, hour, minute, second)
% days = datenum (text, format, pivot)
% [days, seconds] = datenum (...)
%
% Give a date as a serial day number, which is 1 on the first of January of the year 0.
% The date is in the rows of v, in parts of which the last three may be left out, or written as
% datevec reads it. The second result is the same moment in seconds.
function [days, seconds] = datenum (varargin)
  if nargin < 1 || nargin > 6
    print_usage ();
  end
  if ischar (varargin{1}) || iscellstr (varargin{1})
    parts = num2cell (datevec (varargin{:}), 1);
  elseif nargin == 2
    print_usage ();
  elseif nargin > 2
    parts = varargin;
  elseif any (columns (varargin{1}) == 3:6)
    parts = num2cell (varargin{1}, 1);
  else
    error ("datenum: expected date vector containing [YEAR, MONTH, DAY, HOUR, MINUTE, SECOND]");
  end
  if ! all (cellfun ("isclass", parts, "double"))
    error ("datenum: all inputs must be of class double");
  end
  parts(end+1:6) = {0};
  [year, month, day, hour, minute, second] = parts{:};

  % A fraction of a year or month is that share of its days.
  month = max (month, 1);
  [whole_year, whole_month] = deal (floor (year), floor (month));
  start = month_start (whole_year, whole_month);
  day = day + start - 1;
  if any (month(:) != whole_month(:))
    day = day + (month - whole_month) .* (month_start (whole_year, whole_month + 1) - start);
  end
  if any (year(:) != whole_year(:))
    day = day + (year - whole_year) .* (month_start (whole_year + 1, whole_month) - start);
  end
  days = day + (hour + (minute + second / 60) / 60) / 24;
  seconds = 86400 * day + 3600 * hour + 60 * minute + second;
end
