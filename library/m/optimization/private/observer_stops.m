function stop = observer_stops (observer, x, iteration, calls, value, step, state)
  % stop = observer_stops (observer, x, iteration, calls, value, step, state)
  %
  % Show the progress of fminunc or fsolve to the OutputFcn, if there is one.

  stop = ! isempty (observer) && feval (observer, x, struct ("iter", iteration, "funccount", calls,
                                                             "fval", value, "searchdirection", step), state);
end
