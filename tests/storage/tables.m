1;

function name = holding (text)
  name = "table.txt";
  f = fopen (name, "w");
  fputs (f, text);
  fclose (f);
end

square = [1, 2.5; -3, 400];
mark = "\xEF\xBB\xBF";
for text = {"1,2.5\n-3,400\n", [mark, "1,2.5\r\n-3,4e2\r\n\r\n"], "1,2.5\r-3,4D+02", ...
            "\"1\",\"2.5\"\n\n\"-3\",\"400\"\n", "1;2.5\n-3;400\n", "  1\t2.5\n -3   400 \n", ...
            "1, 2.5,\n-3, 400,\n"}
  for reader = {@dlmread, @load, @importdata}
    assert (reader{1} (holding (text{1})), square);
  end
end

% What is ambiguous is refused, with the place.
for reader = {@dlmread, @csvread, @load, @importdata}
  fail ("reader{1} (holding (\"1;2,5\\n-3;400,1\\n\"))", "line 1");
  fail ("reader{1} (holding (\"\\377\\3761\"))", "UTF-16");
end
fail ("csvread (holding (\"1;2\\n\"))", "separator");
fail ("load (holding (\"1 2\\n3\\n\"))", "line 2");

holding ("id,a,b\nx,,2+3i\ny,3\n");
assert (csvread ("table.txt", 1, 1, "emptyvalue", -1), [-1, 2 + 3i; 3, -1]);
assert (dlmread ("table.txt", ",", "B3:B3"), 3);

a = importdata (holding ("Run 7\nt v w\n1 2 3\n4 5 6\n"));
assert (a, struct ("data", [1:3; 4:6], "textdata", {{"Run 7"; "t v w"}}, ...
                   "colheaders", {{"t", "v", "w"}}));
assert (importdata (holding ("\"Lee, A\",1\nMo,2\n"), ",").rowheaders, {"Lee, A"; "Mo"});

dlmwrite ("table.txt", square, "delimiter", "%", "newline", "pc", "precision", "%.1f");
csvwrite ("table.txt", [5, 6i], "-append");
assert (fileread ("table.txt"), "1.0%2.5\r\n-3.0%400.0\r\n5+0i,0+6i\n");
