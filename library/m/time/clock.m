% v = clock ()
% [v, is_summer_time] = clock ()
%
% Give the local date and time as [year, month, day, hour, minute, seconds].
function [v, is_summer_time] = clock ()
  t = localtime (time ());
  v = [t.year + 1900, t.mon + 1, t.mday, t.hour, t.min, t.sec + t.usec / 1e6];
  is_summer_time = t.isdst;
end
