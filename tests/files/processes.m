[status, output] = system ("printf 'a b'; exit 3");
assert ({status, output}, {3, "a b"});

% Another program sees what has been written, even to a file that is still open.
f = fopen ("log", "w");
for k = 1:100
  fprintf (f, "%d\n", k);
end
[~, output] = system ("tail -n 1 log");
assert (output, "100\n");
fclose (f);

f = popen ("echo one; echo two", "r");
assert ({fgetl(f), fgetl(f), fgetl(f)}, {"one", "two", -1});
pclose (f);

[to, from, pid] = popen2 ("sort", {"-r"}, true);
fputs (to, "a\nb\n");
fclose (to);
assert (fread (from, [1, Inf], "*char"), "b\na\n");
fclose (from);
[~, status] = waitpid (pid);
assert (WIFEXITED (status) && WEXITSTATUS (status) == 0);
