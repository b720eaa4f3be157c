function [names, clocks] = operation_table ()
  % [names, clocks] = operation_table ()
  %
  % The 64 operations in the order of their codes, and the clocks that each takes
  % with a plain address. The README says how sure each time is.

  names = strsplit (["qq zq ar sr an sn ac sc mb ab mt mk ml dk dl nk ", ...
                     "nl hr tl ck cl gr ga gt tk ca gm pm xr gi ps pp ", ...
                     "pa pt hk pi is it cm bt ns nt gp nc il us gg gc ", ...
                     "pc bs hs vy lk sk gk vk hv zj sy ly hh gs zl ud"]);
  times = {"ar sr an sn ac sc", 22
           "pm", 19
           "ca nc", 18
           "hs it is nt ns bs bt vk lk sk", 16
           "hk gr gm ga gt gs gp gi pa pt", 15
           "pc", 12
           "ml", 98
           "dl", 126};
  clocks = repmat (14, 1, 64);
  for k = 1:rows (times)
    clocks(ismember (names, strsplit (times{k,1}))) = times{k,2};
  end
end
