assert (char ({"one", {"three"}}, 33), ["one  "; "three"; "!    "]);
assert (size (char ("", "ab")), [2, 2]);
assert (strvcat ("", "ab"), "ab");
assert (upper ({"straße é", 4}), {"STRASSE É", 4});
assert (lower (["ÀB"; "CDE"]), ["àb"; "cde"]);
assert (isalpha ("é1"), [true, true, false]);
assert (isspace ({"a\vb"}), {[false, true, false]});
assert (~isalpha (char (233)));
assert (isstrprop ("0fg", "xdigit"), [true, true, false]);
assert (undo_string_escapes (do_string_escapes ('\t\101\x42\\')), '\tAB\\');
assert (list_in_columns ({"a", "bb", "c"}, 8), "a   c\nbb\n");

nest = "x";
for k = 1:2000
  nest = {nest};
end
fail ("upper (nest)", "nested");
