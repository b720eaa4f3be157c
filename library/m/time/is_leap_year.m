% tf = is_leap_year ()
% tf = is_leap_year (year)
%
% True for a year, by default this one, whose February has 29 days.
function tf = is_leap_year (year)
  if nargin < 1
    year = clock ()(1);
  end
  tf = mod (year, 4) == 0 & (mod (year, 100) != 0 | mod (year, 400) == 0);
end
