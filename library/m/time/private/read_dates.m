% Date vectors for a column of written dates, with a row of NaN for each that does not fit the
% reader's format.
function v = read_dates (texts, reader, pivot, this_year)
  v = NaN (numel (texts), 6);
  tokens = regexp (texts, reader.pattern, "tokens", "once");
  fits = find (! cellfun ("isempty", tokens));
  if isempty (fits)
    return;
  end
  fields = [tokens{fits}].';
  numbers = str2double (fields);
  parts = repmat (unstated_parts (reader.symbols, this_year), numel (fits), 1);
  is_valid = true (size (fits));
  half_day = {};
  for k = 1:columns (fields)
    number = numbers(:, k);
    switch reader.symbols{k}
      case "yyyy"
        parts(:, 1) = number;
      case "yy"
        parts(:, 1) = pivot + mod (number - pivot, 100);
      case {"mmmm", "mmm"}
        [~, parts(:, 2)] = ismember (abbreviated (fields(:, k)), abbreviated (month_names ()));
      case "mm"
        parts(:, 2) = number;
      case "dd"
        parts(:, 3) = number;
        is_valid &= number >= 1;
      case "hh"
        parts(:, 4) = number;
      case "MM"
        parts(:, 5) = number;
      case "ss"
        parts(:, 6) += number;
      case "fff"
        parts(:, 6) += number ./ 10 .^ cellfun ("length", fields(:, k));
      case "pm"
        half_day = fields(:, k);
    end
  end
  if ! isempty (half_day)
    is_valid &= parts(:, 4) <= 12;
    parts(:, 4) = mod (parts(:, 4), 12) + 12 * strcmpi (half_day, "PM");
  end
  is_valid &= parts(:, 2) >= 1 & all (parts(:, 2:6) < [13, 32, 24, 60, 62], 2);
  v(fits(is_valid), :) = carried_over (parts(is_valid, :));
end

% A day of a month, or a time alone, lies in this year. What is left of a date that states less
% counts from the eve of 1900.
function parts = unstated_parts (symbols, this_year)
  states = @(initial) any (strncmp (symbols, initial, numel (initial)));
  [has_year, has_month] = deal (states ("yy"), states ("mm"));
  has_day = any (strcmp (symbols, "dd"));
  if has_month && (has_year || has_day) || ! (has_year || has_month || states ("d"))
    parts = [this_year, 1, 1, 0, 0, 0];
  else
    parts = [1900, 1, 0, 0, 0, 0];
  end
end

function names = abbreviated (names)
  names = lower (strtrunc (names, 3));
end

% The 30th of February is a day in March.
function parts = carried_over (parts)
  excess = parts(:, 3) - eomday (parts(:, 1), parts(:, 2));
  late = excess > 0;
  if any (late)
    parts(late, 2:3) = [parts(late, 2) + 1, excess(late)];
  end
end
