% What a reader cannot tell from data is read as Octave reads it, with a warning that says so.
function [id, result] = outcome (read)
  lastwarn ("", "");
  evalc ("result = read ();");
  [~, id] = lastwarn ();
end

file = fopen ("titled.csv", "w");
fputs (file, "Results\nx,y\n1,2\n");
fclose (file);
[id, table] = outcome (@() csvread ("titled.csv"));
assert ({id, table}, {"Octave:dlmread:no-number", [0, 0; 0, 0; 1, 2]});
[id, table] = outcome (@() csvread ("titled.csv", 2, 0));
assert ({id, table}, {"", [1, 2]});

scan = @(text) outcome (@() textscan (text, "%s %f", "Delimiter", ","));
assert (scan ("Ann;1,5\nBob;20,25\n"), "Octave:textscan:decimal-comma");
assert (scan ("Ann,1.5\nBob;2,25\n"), "");
