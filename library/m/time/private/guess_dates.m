% Date vectors for a column of dates in any of the usual formats, with a row of NaN for each that
% is in none.
function v = guess_dates (texts, pivot, this_year)
  persistent dates = whole_readers ({"dd-mmm-yyyy", "yyyy-mm-dd", "mm/dd/yy", "mm/dd/yyyy", ...
    "mmm-dd-yyyy", "mmm.dd,yyyy", "mmm.dd.yyyy", "dd.mmm.yyyy", "mmm dd, yyyy", "dd mmm yyyy", ...
    "mm/dd", "yyyy/mm/dd", "yyyy-mm", "mmmyy", "mmmyyyy", "mmm dd yyyy", "yyyy", "yyyymmddTHHMMSS"});
  persistent times = whole_readers ({"HH:MM:SS", "HH:MM", "HH:MM:SS PM", "HH:MM PM", ...
    "HH:MM:SS.FFF", "HH:MM:SS.FFF PM"});

  date_texts = regexprep (texts, '((?<=\d)T|\s*)\d{1,2}:.*', "");
  time_texts = regexprep (regexp (texts, '\d{1,2}:.*', "match", "once"), '(?<=\d)Z$', "");
  has_time = ! cellfun ("isempty", time_texts);
  has_date = ! (has_time & cellfun ("isempty", date_texts));
  v = repmat ([this_year, 1, 1, 0, 0, 0], numel (texts), 1);
  v(has_date, :) = first_readings (date_texts(has_date), dates, pivot, this_year);
  v(has_time, 4:6) = first_readings (time_texts(has_time), times, pivot, this_year)(:, 4:6);
end

function readers = whole_readers (formats)
  readers = cellfun (@date_reader, formats);
  for k = 1:numel (readers)
    readers(k).pattern = [readers(k).pattern, '\s*$'];
  end
end

function v = first_readings (texts, readers, pivot, this_year)
  v = NaN (numel (texts), 6);
  for k = 1:numel (readers)
    unread = isnan (v(:, 1));
    if ! any (unread)
      return;
    end
    v(unread, :) = read_dates (texts(unread), readers(k), pivot, this_year);
  end
end
