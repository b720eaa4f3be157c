% `arguments` blocks, which GNU Octave 10.3 parses but ignores.
1;
function y = scaled (x, factor)
  arguments
    x (1, :) double {mustBeFinite}
    factor (1, 1) {mustBeGreaterThan(factor, 0)} = 2
  end
  y = factor * x;
end
function result = styled (x, width, options)
  arguments
    x
    width = 1
    options.Colour char = 'red'
    options.Marker
  end
  result = {x, width, options};
end
function total = weighted (weight, value)
  arguments (Repeating)
    weight (1, 1) double
    value
  end
  total = [weight{:}] * [value{:}]';
end

assert (scaled (int8 ([1; 2])), [2, 4]);
assert (scaled (1, 3), 3);
fail ("scaled ()", "argument x is required");
fail ("scaled (Inf)", "finite");
fail ("scaled (1, 0)", "greater");
fail ("scaled ({1})", "must be of class double");
fail ("scaled (eye (2))", "must be of size 1xN, but is 2x2");
assert (styled (5), {5, 1, struct("Colour", "red")});
assert (styled (5, "mark", "o"), {5, 1, struct("Colour", "red", "Marker", "o")});
assert (styled (5, 3, "Colour", "blue"), {5, 3, struct("Colour", "blue")});
fail ("styled (5, 3, 'Size', 2)", "too many inputs");
fail ("styled (5, 'Colour')", "followed by a value");
assert (weighted (2, 10, 3, 100), 320);
