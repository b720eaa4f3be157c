warning ("error", "Octave:singular-matrix");
warning ("error", "Octave:nearly-singular-matrix");
fail ("[1, 2; 2, 4] \\ [1; 2]", "singular to machine precision");
fail ("inv (hilb (14))", "rcond = ");
[inverse, reciprocal] = inv ([1, 2; 2, 4]);
assert ({inverse, reciprocal}, {Inf(2), 0});

warning ("off", "Octave:singular-matrix");
warning ("off", "Octave:nearly-singular-matrix");
assert ([1, 2; 2, 4] \ [1; 2], [0.2; 0.4], 1e-15);
assert (det ([1, 2; 2, 4]), 0);
assert (det (diag ([1e200, 1e200, 1e-300]) + 0), 1e100, -1e-14);
assert (rank (magic (4)), 3);
assert (pinv (magic (4)) * magic (4) * pinv (magic (4)), pinv (magic (4)), 1e-14);
assert (norm (magic (4) * null (magic (4))) < 1e-13);

bad = [1, NaN; 2, 3];
assert (bad \ [1; 2], [NaN; NaN]);
assert ({inv(bad), det(bad), norm(bad), rcond(bad), pinv(bad)}, {NaN(2), NaN, NaN, 0, NaN(2)});
fail ("eig (bad)", "Inf or NaN");
fail ("svd (bad)", "Inf or NaN");

assert ({det([]), inv([]), eig([]), norm([]), rank([]), expm([])}, {1, [], [], 0, 0, []});
assert (size (svd (zeros (3, 0))), [0, 1]);
