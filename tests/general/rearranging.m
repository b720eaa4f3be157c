% Functions that move the elements of an array keep its class and lose none.
a = int8 ([1, 2, 3; 4, 5, 6]);
assert (fliplr (a), int8 ([3, 2, 1; 6, 5, 4]));
assert (flipud (cat (3, a, a))(:, :, 2), int8 ([4, 5, 6; 1, 2, 3]));
assert (flip ({1, "b"}), {"b", 1});
assert (rot90 (a), int8 ([3, 6; 2, 5; 1, 4]));
assert (rotdim (rot90 (a, 7)), a);
assert (circshift ("abcd", -1), "bcda");
assert (circshift (a, [1, 1]), int8 ([6, 4, 5; 3, 1, 2]));
assert (size (shiftdim (ones (1, 1, 4, 2))), [4, 2]);
assert (repelem ([7, 8, 9], [2, 0, 1]), [7, 7, 9]);
assert (postpad ([1; 2], 3), [1; 2; 0]);
assert (prepad (1:4, 2), [3, 4]);
assert (blkdiag (1, single ([2, 3])), [1, 0, 0; 0, 2, 3]);
assert (nthargout (1:2, @meshgrid, 1:2, 5:7), {[1, 2; 1, 2; 1, 2], [5, 5; 6, 6; 7, 7]});
assert (size (ndgrid (1:2, 1:3, 1:4)), [2, 3, 4]);
assert (accumdim ([3, 1, 3], [1, 2; 3, 4; 5, 6]), [3, 4; 0, 0; 6, 8]);
assert (getfield (setfield (struct (), "a", {2}, "b", 9), "a", {2}, "b"), 9);
assert (structfun (@(x) -x, struct ("p", 1), "UniformOutput", false), struct ("p", -1));
