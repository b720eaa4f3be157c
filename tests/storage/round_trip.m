1;

function check (form, values)
  save (form{:}, "saved", "-struct", "values");
  loaded = load ("saved");
  assert (fieldnames (loaded), fieldnames (values));
  for [value, name] = values
    same = loaded.(name);
    assert (isequaln (same, value) && strcmp (class (same), class (value)) ...
            && issparse (same) == issparse (value), "%s differs after %s", name, form{1});
  end
end

v.third = 1 / 3;
v.special = [NaN, NA, -Inf; 1e-310, -0, realmax];
v.none = zeros (0, 3);
v.steps = 0:0.1:1;
v.z = [1 + 2i, 3];
v.words = ["größe"; "# a: b "];
v.lines = "one\r\n\n# name: two\n";
v.thin = sparse ([3, 1], [1, 4], [2i, 5], 3, 5);
v.diagonal = 2 * eye (2, 3);
v.shuffle = eye (3)(:, [2, 3, 1]);
check ({"-v4"}, v);

v.wide = [intmin("int64"), intmax("int64")];
v.narrow = single ([0.1i, 2]);
v.cube = uint8 (reshape (1:8, 2, 2, 2));
v.mask = [true; false];
v.thin_mask = sparse ([false, true]);
v.long = single (1:2001)';
v.nest = {1, {"a", {}}; [], struct("p", {1, "two"})};
v.no_records = struct ("p", {});
for form = {{"-v6"}, {"-v7"}, {"-text"}, {"-binary"}, {"-zip", "-binary"}}
  check (form{1}, v);
end

offset = [1, 2];
shift = @(x) x + offset;
named = @sum;
table = containers.Map ([2, 1], {"b", {1}});
for form = {"-text", "-binary"}
  save (form{1}, "saved", "shift", "named", "table");
  loaded = load ("saved");
  assert (loaded.named (loaded.shift (10)), 23);
  assert ([loaded.table.keys(), loaded.table.values()], {1, 2, {1}, "b"});
end
