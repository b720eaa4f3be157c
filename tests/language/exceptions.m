% MATLAB's MException, which GNU Octave 10.3 lacks.
problem = MException ("my:id", "row %d", 7);
assert ({class(problem), problem.identifier, problem.message}, {"MException", "my:id", "row 7"});
for raise = {@throw, @rethrow, @error, @(e) e.throw ()}
  caught = [];
  try, raise{1} (problem); catch caught, end
  assert ({caught.identifier, caught.message}, {"my:id", "row 7"});
end
assert (getReport (problem), "error: row 7");
try, error ("plain"); catch caught, end
assert (isstruct (caught));
assert (strncmp (caught.getReport (), "error: plain", 12));
fail ("throw (caught)", "plain");
assert (addCause (problem, caught).cause{1}.message, "plain");
fail ("MException ('no colon', 'text')", "identifier");
