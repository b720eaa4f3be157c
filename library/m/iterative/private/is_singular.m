function yes = is_singular (precondition, b)
  % yes = is_singular (precondition, b)
  %
  % Whether applying a preconditioner meets a singular matrix.

  warning ("error", "Octave:singular-matrix", "local");
  try
    yes = ! all (isfinite (precondition (b)));
  catch failure
    if (! strcmp (failure.identifier, "Octave:singular-matrix"))
      rethrow (failure);
    end
    yes = true;
  end
end
