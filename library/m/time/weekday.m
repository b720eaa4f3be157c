% [n, name] = weekday (date)
% [n, name] = weekday (date, form)
%
% Give the day of the week, from 1 for Sunday, of a serial day number or a written date.
% The form of the name is "short" (the default) or "long".
function [n, name] = weekday (date, form = "short")
  if nargin < 1
    print_usage ();
  end
  if ! isnumeric (date)
    written = date;
    date = datenum (written);
    if iscell (written)
      date = reshape (date, size (written));
    end
  end
  n = mod (floor (date) - 2, 7) + 1;
  if nargout > 1
    name = char (day_names ()(n));
    if ! strcmpi (form, "long")
      name = name(:, 1:3);
    end
  end
end
