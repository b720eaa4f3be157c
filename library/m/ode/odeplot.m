function stop = odeplot (t, y, flag)
  % stop = odeplot (t, y, flag)
  %
  % The OutputFcn that plots a solution against time. flag is "init" at the start,
  % empty for each step and "done" at the end, when the figure is drawn.

  persistent times values;
  stop = false;
  if (strcmp (flag, "init"))
    times = {t(1)};
    values = {y(:)};
  elseif (strcmp (flag, "done"))
    plot ([times{:}], [values{:}].', "-o");
    times = values = {};
  else
    times{end+1} = t(:).';
    values{end+1} = y;
  end
end
