% inputParser and the validators accept good arguments and name the bad one.
p = inputParser ();
p.FunctionName = "draw";
p.addRequired ("shape", @ischar);
p.addOptional ("count", 1, @(n) validateattributes (n, {"numeric"}, {"positive"}));
p.addParameter ("Colour", "red");
p.addSwitch ("filled");

p.parse ("disc", "col", "blue", "filled");
assert (p.Results, struct ("Colour", "blue", "count", 1, "filled", true, "shape", "disc"));
assert (p.UsingDefaults, {"count"});
fail ("p.parse ('disc', -1)", "draw: failed validation of 'count'");
fail ("p.parse ('disc', 2, 'size', 3)", "'size' is not a declared");
p.KeepUnmatched = true;
p.parse ("disc", struct ("size", 3));
assert (p.Unmatched, struct ("size", 3));

fail ("validateattributes (1:3, {}, {'size', [NaN, 2]}, 'f', 'v')", "f: v must be of size Nx2");
lengths = [1, -2];
fail ("mustBePositive (lengths)", "lengths must be positive");
assert (nthargout (1:2, @parseparams, {4, "B", 5}, "b", 0), {{4}, 5});
