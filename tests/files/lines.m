f = fopen ("lines", "w+");
assert (fprintf (f, "%d,%s\r\n", 1, "a"), 5);
fputs (f, "old mac\rgap\n\nlast\n");
frewind (f);
assert (fgets (f), "1,a\r\n");
assert (fgetl (f, 3), "old");
assert (fskipl (f, 2), 2);
assert (isempty (fgetl (f)) && ! feof (f));
assert (fgetl (f), "last");
assert (feof (f), 1);
assert (fgetl (f), -1);

% Writing after reading goes where the program is, not where the buffer is.
frewind (f);
assert (fscanf (f, "%d", 1), 1);
fputs (f, ";");
assert (fileread ("lines")(1:3), "1;a");
assert (fseek (f, 1, "eof"), -1);
assert (ftell (f), 2);
fclose (f);
fail ("fclose (f)", "invalid stream");

[f, reason] = fopen ("absent");
assert (f == -1 && ! isempty (reason));

f = fopen ("latin", "w", "native", "ISO-8859-1");
fprintf (f, "größe\n");
fclose (f);
assert (numel (fileread ("latin")), 6);
assert (fileread ("latin", "Encoding", "ISO-8859-1"), "größe\n");

f = fopen ("packed", "wz");
fdisp (f, 42);
fclose (f);
assert (double (fileread ("packed")(1:2)), [31, 139]);
f = fopen ("packed", "rz");
assert (fgetl (f), "42");
fclose (f);

% A byte order mark is no part of the first line.
fid = fopen ("marked.txt", "w+");
fputs (fid, "\357\273\2771.5\n");
frewind (fid);
assert (fgetl (fid), "1.5");
fclose (fid);
