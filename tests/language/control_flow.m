% Branches and loops.
for value = {[], 0, [1, 0], [1, 1], "a"}
  if (value{1}) printf ("T"); else printf ("F"); end
end
for value = {1, "two", 3, [], "x"}
  switch (value{1})
    case 1, printf (" one");
    case {"two", 3}, printf (" several");
    case [], printf (" empty");
    otherwise, printf (" other");
  end
end
k = 0;
while (true)
  if (++k == 2) continue; elseif (k > 3) break; end
  printf (" w%d", k);
end
do k--; until (k < 0)
printf (" %d\n", k);
for column = [1, 2; 3, 4], disp (column'), end
for item = {1, "b"}, disp (class (item)), end
for never = zeros (1, 0), disp ("not reached"), end
for [value, key] = struct ("a", 1, "b", 2), printf ("%s=%d\n", key, value); end
for k = 1:3, k = 10 * k; end
disp (k)
parfor k = 1:2, disp (k), end
