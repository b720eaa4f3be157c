% The date vector for a date in any of the usual formats, or [] if it is in none.
function v = guess_date (text, pivot, this_year)
  persistent dates = whole_readers ({"dd-mmm-yyyy", "mmm-dd-yyyy", "mmm.dd,yyyy", "mmm.dd.yyyy", ...
    "mmm dd, yyyy", "dd mmm yyyy", "mm/dd/yy", "mm/dd/yyyy", "mm/dd", "yyyy/mm/dd", ...
    "yyyy-mm-dd", "yyyy-mm", "mmmyy", "mmmyyyy", "mmm dd yyyy", "yyyy", "yyyymmddTHHMMSS"});
  persistent times = whole_readers ({"HH:MM:SS", "HH:MM", "HH:MM:SS PM", "HH:MM PM", ...
    "HH:MM:SS.FFF", "HH:MM:SS.FFF PM"});

  time_start = min ([regexp(text, '\d{1,2}:', "once"), numel(text) + 1]);
  date_text = regexprep (text(1:time_start-1), '(?<=\d)T$', "");
  time_text = text(time_start:end);
  date = first_reading (date_text, dates, pivot, this_year);
  time = first_reading (time_text, times, pivot, this_year);
  if isempty (time_text)
    v = date;
  elseif isempty (strtrim (date_text))
    v = time;
  elseif isempty (date) || isempty (time)
    v = [];
  else
    v = [date(1:3), time(4:6)];
  end
end

function readers = whole_readers (formats)
  readers = cellfun (@date_reader, formats);
  for k = 1:numel (readers)
    readers(k).pattern = [readers(k).pattern, '\s*$'];
  end
end

function v = first_reading (text, readers, pivot, this_year)
  for k = 1:numel (readers)
    v = read_date (text, readers(k), pivot, this_year);
    if ! isempty (v)
      return;
    end
  end
end
