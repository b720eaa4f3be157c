text = "name;n;x\r\n\"a;\"\"b\"\"\";7;n/a\r\n\r\n# note\r\nc;9007199254740993;1.5D2\r\n";
c = textscan (text, "%q %d64 %f32", "Delimiter", ";", "HeaderLines", 1, ...
              "CommentStyle", "#", "TreatAsEmpty", "n/a");
assert (c, {{"a;\"b\""; "c"}, [int64(7); int64(9007199254740993)], single([NaN; 150])});

assert (textscan ("x=12ab y\n", "x=%1d%*1d%[a-c]%c"), {int32(1), {"ab"}, "y"});
assert (textscan ("1 2 3\n4 5 6\n", "", "CollectOutput", true), {[1:3; 4:6]});
assert (textscan ("1,,3\n", "%f%f%f", "Delimiter", ",", "EmptyValue", -1), {1, -1, 3});
fail ("textscan ('1 x', '%f %f', 'ReturnOnError', false)", "row 1");

% A file is left where scanning stopped.
f = tmpfile ();
fprintf (f, "%d %d\n", 1:4000);
frewind (f);
assert (textscan (f, "%f %f", 1500){2}(end), 3000);
assert (fgetl (f), "3001 3002");
assert (numel (textscan (f, "%f %f"){1}), 499);
assert (feof (f), 1);
fclose (f);

[names, counts] = strread ("a b , 1 /* c */\nd,2\n", "%s %d", "delimiter", ",", "commentstyle", "c");
assert ({names, counts}, {{"a b"; "d"}, int32([1; 2])});

% A short line shifts the columns, and that is said.
warning ("error", "Octave:textscan:ragged");
fail ("textscan (\"1,2\\n3\\n4,5\\n6\\n\", '%f %f', 'Delimiter', ',')", "row 2");
