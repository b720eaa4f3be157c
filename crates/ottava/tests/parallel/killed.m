% Only for MPI: the rank that gets iteration 20 dies.
parfor_side_effects (true);
caller = getpid ();
parfor k = 1:40
  pause (0.05);
  if (k == 20 && getpid () != caller)
    kill (getpid (), 9);
  end
  results(k) = k;
end
disp ("finished");
