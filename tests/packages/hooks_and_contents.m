% Every part of a source package arrives, and its hooks run in order.
1;
function write (file, text)
  [~] = mkdir (fileparts (file));
  fid = fopen (file, "w");
  fputs (fid, text);
  fclose (fid);
end

function make_package (name, depends)
  write ([name, "/DESCRIPTION"], sprintf ("Name: %s\nVersion: 1.0\nDepends: %s\n", name, depends));
  write ([name, "/INDEX"], sprintf ("%s >> Title\nNumbers\n %s_one\n %s_two\n", name, name, name));
  write ([name, "/inst/", name, "_one.m"], sprintf ("function y = %s_one ()\ny = 1;\nend\n%%!assert (true)\n", name));
  write ([name, "/src/", name, "_two.m"], sprintf ("function y = %s_two ()\ny = 2;\n", name));
  write ([name, "/bin/", name, "_tool"], "#!/bin/sh\necho ran\n");
  assert (system (sprintf ("chmod +x %s/bin/*", name)), 0);
  for hook = {"pre_install", "post_install", "on_uninstall"}
    write ([name, "/", hook{1}, ".m"],
           sprintf ("function %s (package)\nprintf ('%s %s %%d;', isfolder (package.dir));\n", hook{1}, hook{1}, name));
  end
end

pkg ("prefix", fullfile (pwd (), "store"));
pkg ("local_list", fullfile (pwd (), "store", "list"));
make_package ("kit_a", "octave");
make_package ("kit_b", "kit_a");
assert (evalc ("pkg install kit_*"), "pre_install kit_a 0;pre_install kit_b 0;post_install kit_a 1;post_install kit_b 1;");

assert (evalc ("pkg load kit_b"), "");
assert ([kit_a_one(), kit_b_two()], [1, 2]);
assert (nthargout (2, @system, "kit_a_tool"), "ran\n");
described = pkg ("describe", "kit_a"){1};
assert (described.invdeps, {"kit_b"});
assert (described.provides, {struct("category", "Numbers", "functions", {{"kit_a_one", "kit_a_two"}})});
assert (isempty (strfind (evalc ("pkg list kit_a, pkg describe -verbose kit_a"), "ans")));
assert (regexp (evalc ("pkg test kit_a"), 'PASS +1/1'));

assert (evalc ("pkg uninstall kit_a kit_b"), "on_uninstall kit_a 1;on_uninstall kit_b 1;");
assert (isempty (strfind (getenv ("PATH"), "kit_a")));

write ("kit_a/post_install.m", "function post_install (~)\nerror ('no luck');\n");
fail ("evalc ('pkg install kit_a')", "no luck");
assert (readdir ("store"), {"."; ".."});
