A = reshape (1:24, 2, 3, 4);
assert (A(2, :, 3), [14 16 18]);
assert (A(:, 5), [9; 10]);
assert (A(end:-1:1, 2, [4 1]), cat (3, [22; 21], [4; 3]));
assert (A(A > 21), [22; 23; 24]);
assert (A(:, :, 2, 1), [7 9 11; 8 10 12]);

% A vector keeps its direction; anything else takes the subscript's shape.
column = [5; 6; 7];
assert (column([1 3]), [5; 7]);
assert (column([1 2; 3 1]), [5 6; 7 5]);
assert (column(ones (1, 1, 2)), [5; 5]);
assert (size (column(false)), [0 0]);
assert (size (column(zeros (1, 0))), [0 1]);
assert ((10:10:1e12)(3e9), 3e10);
assert ("hello"(uint8 ([5 1])), "oh");

records = struct ("a", {1, 2; 3, 4}, "b", "x");
assert ([records(:, 2).a], [2 4]);
assert ([records'.a], [1 2 3 4]);

function expect (identifier, message, action)
  try
    action ();
  catch problem
    assert ({problem.identifier, problem.message(1:numel (message))}, {identifier, message});
    return;
  end
  error ("no error for %s", message);
end
expect ("Octave:index-out-of-bounds", "A(_,13): out of bound 12", @() A(1, 13));
expect ("Octave:invalid-index", "A(0,_): subscripts", @() A(0, 1));
expect ("Octave:invalid-index", "A(2-1e-10): subscripts", @() A(2 - 1e-10));
expect ("Octave:invalid-index", "A(1.5): subscripts", @() A([1 1.5]));
expect ("Octave:index-out-of-bounds", "column(4): out of bound 3", @() column(logical ([0 0 0 1])));

warning ("off", "Octave:noninteger-range-as-index");
assert (A(1.5:4), [2 3 4]);
