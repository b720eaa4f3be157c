% The older readers give a result for each column, or with no format one matrix.
file = tempname ();
fid = fopen (file, "w");
fputs (fid, "x,y\n1,2\n,4\n5,6\n");
fclose (fid);
options = {"delimiter", ",", "headerlines", 1};
assert (textread (file, "", options{:}), [1, 2; 0, 4; 5, 6]);
assert (textread (file, "", 1, options{:}), [1, 2]);
[x, y] = textread (file, "%f%f", options{:});
assert ([x, y], [1, 2; NaN, 4; 5, 6]);
delete (file);

[names, counts] = strread ("a 1 # note\nb 2", "%s %d", "commentstyle", "shell");
assert ({names, counts}, {{"a"; "b"}, int32([1; 2])});
