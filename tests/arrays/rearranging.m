box = reshape (1:24, 2, [], 4);
turned = permute (box, [3, 1, 2]);
assert (turned(4, 2, 1), box(2, 1, 4));
assert (ipermute (turned, [3, 1, 2]), box);
assert (size (squeeze (box(1, 1, :))), [4, 1]);
assert (repmat (box, 2, 3, 2), box([1:2, 1:2], [1:3, 1:3, 1:3], [1:4, 1:4]));
assert (repmat ("ab", 2, 2), ["abab"; "abab"]);
assert ([repmat(struct ("n", {5, 6}), 1, 2).n], [5, 6, 5, 6]);
assert (repelems ({"x", 2}, [2, 1; 1, 2]), {2, "x", "x"});
assert (resize ([1, 2; 3, 4], 1, 3), [1, 2, 0]);
fail ("reshape (box, 5, [])", "divisible");
fail ("permute (box, [1, 2])", "permutation");

assert (diag ([7, 8], -1), [0, 0, 0; 7, 0, 0; 0, 8, 0]);
assert (diag (box(:, :, 1), 1), [3; 6]);
assert (tril ({1, 2; 3, 4}), {1, []; 3, 4});
assert (triu (box(:, :, 1), 1, "pack"), [3; 5; 6]);
assert (kron ([1, -1], [2; 3]), [2, -2; 3, -3]);
assert (repmat ("-", 1, 5 / 2), "--");
