% weeks = calendar ()
% weeks = calendar (date)
% weeks = calendar (year, month)
%
% Lay out a month, by default this one, in six weeks that start on Sunday.
% With no result, print it.
function weeks = calendar (year, month)
  if nargin < 2
    if nargin < 1
      year = now ();
    end
    [year, month] = datevec (year);
  end
  first = datenum (year, month, 1);
  days = 1:eomday (year, month);
  table = zeros (7, 6);
  table(weekday (first) - 1 + days) = days;
  if nargout > 0
    weeks = table';
  else
    printf ("%28s\n", datestr (first, "mmm yyyy"));
    printf ("%6s%6s%6s%6s%6s%6s%6s\n", "S", "M", "Tu", "W", "Th", "F", "S");
    printf ("%6d%6d%6d%6d%6d%6d%6d\n", table);
  end
end
