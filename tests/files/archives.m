% Unpacking lists the members under the names that they were stored with.
folder = tempname ();
mkdir (folder);
fclose (fopen (fullfile (folder, "note.txt"), "w"));
archive = fullfile (folder, "all.tar");
tar (archive, "note.txt", folder);
target = fullfile (folder, "out");
assert (untar (archive, target), {"note.txt"});
assert (isfile (fullfile (target, "note.txt")));
confirm_recursive_rmdir (false);
rmdir (folder, "s");
