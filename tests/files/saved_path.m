mkdir ("it's here");
folder = canonicalize_file_name ("it's here");
f = fopen (".octaverc", "w");
fputs (f, "before = 1;");
fclose (f);

savepath ();
assert (pathdef (), "");
addpath (folder);
assert (savepath (), 0);
assert (pathdef (), folder);
assert (numel (strfind (fileread (".octaverc"), "Begin savepath")), 1);

rmpath (folder);
source (".octaverc");
assert (before, 1);
assert (any (strcmp (strsplit (path (), pathsep ()), folder)));

% The name reaches the editor as one word.
EDITOR ("touch");
edit ("two words");
assert (isfile ("two words.m"));
fail ("edit sin", "part of Ottava");
