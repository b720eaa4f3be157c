% A package goes from an archive onto the path, with its dependency and its hooks.
1;
function write (file, text)
  fid = fopen (file, "w");
  fputs (fid, text);
  fclose (fid);
end

function make_package (name, depends)
  mkdir (fullfile (name, "inst"));
  write (fullfile (name, "DESCRIPTION"),
         sprintf ("Name: %s\r\nVersion: 1.2.0\r\nDescription: two\r\n lines\r\nDepends: %s\r\n",
                  name, depends));
  write (fullfile (name, "inst", [name, "_id.m"]),
         sprintf ("%% PKG_ADD: setenv ('LAST_LOADED', '%s');\nfunction n = %s_id ()\nn = %d;\n",
                  name, name, numel (name)));
  assert (system (sprintf ("tar -czf %s.tar.gz %s", name, name)), 0);
end

pkg ("prefix", fullfile (pwd (), "store"));
make_package ("base", "octave (>= 4.0)");
make_package ("upper_floor", "base (>= 1.1), octave");

fail ("pkg install upper_floor.tar.gz", "needs base >= 1.1");
assert (isempty (pkg ("list", "upper_floor")));
pkg install upper_floor.tar.gz base.tar.gz
assert (pkg ("list", "base"){1}.description, "two lines");
assert (exist ("base_id"), 0);

pkg load upper_floor
assert ([base_id(), upper_floor_id()], [4, 11]);
assert (getenv ("LAST_LOADED"), "upper_floor");
assert (ver ("base").Version, "1.2.0");
fail ("pkg unload base", "upper_floor depends on base");

pkg uninstall upper_floor base
assert (exist ("base_id"), 0);
assert (readdir ("store"), {"."; ".."});
fail ("pkg load base", "not installed");

symlink (pwd (), fullfile ("base", "inst", "way_out"));
assert (system ("tar -czf linked.tar.gz base"), 0);
fail ("pkg install linked.tar.gz", "link");
assert (system ("tar -czPf upward.tar.gz upper_floor/../upper_floor/DESCRIPTION"), 0);
fail ("pkg install upward.tar.gz", "outside");
assert (readdir ("store"), {"."; ".."});
