[folder, name, extension] = fileparts ("a.b/c.d.e");
assert ({folder, name, extension}, {"a.b", "c.d", ".e"});
assert (fullfile ("a/", "", "/b", {"c"; "d"}), {"a/b/c"; "a/b/d"});

mkdir ("top", "deep/er");
odd = "top/it's $HOME [1] `x`.txt";
fclose (fopen (odd, "w"));
assert (copyfile (odd, "top/copy.txt"));
assert (movefile ("top/c*.txt", "top/deep"));
assert (isfile ({odd, "top/copy.txt", "top/deep/copy.txt"}), [true, false, true]);

entries = dir ("top/deep");
assert ({entries.name}, {".", "..", "copy.txt", "er"});
assert ([entries.isdir], [true, true, false, true]);
assert (glob ("top/*/*.txt"), {"top/deep/copy.txt"});
assert (S_ISDIR (stat ("top").mode));
delete (odd);
assert (readdir ("top"), {"."; ".."; "deep"});

start = cd ("top");
assert (is_same_file (pwd (), fullfile (start, "top")));
cd (start);
assert (! rmdir ("top"));
confirm_recursive_rmdir (false);
rmdir ("top", "s");
assert (! isfolder ("top"));
fail ("unlink ('top')", "No such file");
fail ("copyfile ('top', 'other')", "no files");
