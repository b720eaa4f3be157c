% day = eomday (year, month)
%
% Give the number of days in a month.
function day = eomday (year, month)
  if nargin < 2
    print_usage ();
  end
  lengths = [31, 28, 31, 30, 31, 30, 31, 31, 30, 31, 30, 31];
  day = reshape (lengths(month), size (month)) + (month == 2 & is_leap_year (year));
end
