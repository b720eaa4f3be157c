% Date vectors, one in each row, for a column of serial day numbers.
function v = split_days (days)
  % Seconds are rounded to what the number can tell apart, so that noon is not 11:59:59.99999.
  quantum = 2 .^ ceil (log2 (86400 * eps (max (abs (days), 1))));
  seconds = round (86400 * mod (days, 1) ./ quantum) .* quantum;
  days = floor (days) + (seconds >= 86400);
  seconds = mod (seconds, 86400);

  % The mean month leads to the right one or a neighbour.
  months = floor (days / 30.436875) + 1;
  months += month_start (0, months + 1) <= days;
  months -= month_start (0, months) > days;
  v = [floor((months - 1) / 12), mod(months - 1, 12) + 1, days - month_start(0, months) + 1, ...
       floor(seconds / 3600), floor(mod (seconds, 3600) / 60), mod(seconds, 60)];
end
