% [pairs, valid] = parse_format (format)
%
% The line properties that a format such as "r--o" stands for, and whether it is one.
function [pairs, valid] = parse_format (format)
  pairs = {};
  valid = ischar (format);
  while (valid && ~isempty (format))
    used = 1;
    if (format(1) == ";")
      used = find ([format(2:end), ";"] == ";", 1) + 1;
      pairs = [pairs, {"displayname", format(2:used-1)}];
    elseif (any (format(1) == "-:"))
      used += format(1) == "-" && numel (format) > 1 && any (format(2) == "-.");
      pairs = [pairs, {"linestyle", format(1:used)}];
    elseif (any (format(1) == "+o*.x|_sd^v><ph"))
      used = word_length (format, {"square", "diamond", "pentagram", "hexagram"});
      pairs = [pairs, {"marker", format(1)}];
    elseif (any (format(1) == "kbgcrmyw"))
      used = word_length (format, {"black", "blue", "green", "cyan", "red", "magenta", ...
                                   "yellow", "white"});
      pairs = [pairs, {"color", format(1:used)}];
    else
      valid = false;
    end
    format = format(used+1:end);
  end
  names = pairs(1:2:end);
  valid = valid && numel (unique (names)) == numel (names);
  if (any (strcmp (names, "marker")) && ~any (strcmp (names, "linestyle")))
    pairs = [pairs, {"linestyle", "none"}];
  end
end

function count = word_length (format, words)
  count = max ([1, cellfun("numel", words(cellfun (@(w) strncmp (format, w, numel (w)), words)))]);
end
