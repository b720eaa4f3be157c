% Cut a date format, or the format with that number, into symbols and the text around them.
% The symbols come in one spelling, and there is one more text than there are symbols.
function [symbols, texts] = format_symbols (format)
  if isnumeric (format)
    numbered = {"dd-mmm-yyyy HH:MM:SS", "dd-mmm-yyyy", "mm/dd/yy", "mmm", "m", "mm", "mm/dd", ...
                "dd", "ddd", "d", "yyyy", "yy", "mmmyy", "HH:MM:SS", "HH:MM:SS PM", "HH:MM", ...
                "HH:MM PM", "QQ-YY", "QQ", "dd/mm", "dd/mm/yy", "mmm.dd,yyyy HH:MM:SS", ...
                "mmm.dd,yyyy", "mm/dd/yyyy", "dd/mm/yyyy", "yy/mm/dd", "yyyy/mm/dd", "QQ-YYYY", ...
                "mmmyyyy", "yyyy-mm-dd", "yyyymmddTHHMMSS", "yyyy-mm-dd HH:MM:SS"};
    if ! (isscalar (format) && any (format == 0:31))
      error ("the number of a date format must be from 0 to 31");
    end
    format = numbered{format + 1};
  end
  pattern = '[Yy]{4}|[Yy]{2}|m{1,4}|[Dd]{1,4}|HH|MM|[Ss]{2}|FFF|[AP]M|[Qq]{2}';
  [symbols, texts] = regexp (format, pattern, "match", "split");
  is_minute = strcmp (symbols, "MM");
  symbols = strrep (lower (symbols), "am", "pm");
  symbols(is_minute) = {"MM"};
end
