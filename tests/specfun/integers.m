assert (primes (30), [2, 3, 5, 7, 11, 13, 17, 19, 23, 29]);
assert (find (isprime (1:200)), primes (200));
assert (isprime (2 ^ 40 + [13, 15]), [false, true]);
assert (factor (10007 * 10009 * 12), [2, 2, 3, 10007, 10009]);
assert (nchoosek (52, 5), 2598960);
assert (nchoosek ([5, 6, 7], 2), [5, 6; 5, 7; 6, 7]);
assert (lcm (4, [6, 10], 7), [84, 140]);
assert (nthroot (-243, 5), -3);

assert (nchoosek (1:5, 3), sortrows (unique (sort (perms (1:5)(:,1:3), 2), "rows")));
assert (nchoosek (1:3, 3), 1:3);
assert (size (nchoosek (1:3, 0)), [1, 0]);

assert (perms ("ab"), ["ba"; "ab"]);
assert (perms (int8 ([1 2 3 4])), flipud (sortrows (perms (int8 (1:4), "unique"))));
assert (size (perms ([])), [1 0]);
assert (perms ({1, "b"}), {"b", 1; 1, "b"});
assert (factor (2 ^ 32 - 1), [3 5 17 257 65537]);
assert (nchoosek (1:4, 3), [1 2 3; 1 2 4; 1 3 4; 2 3 4]);
