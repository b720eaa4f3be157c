% Objects follow rotations, matrices, each other and their sources.
figure ("visible", "off");
h = line ([1, 2], [0, 0], "tag", "rod");
rotate (h, [0, 0, 1], 90, [0, 0, 0]);
assert (get (h, {"xdata", "ydata"}), {[0, 0], [1, 2]}, 1e-15);
assert (guihandles (), struct ("rod", h));

group = hgtransform ();
set (h, "parent", group);
set (group, "matrix", diag ([5, 5, 5, 1]));
set (group, "matrix", [eye(3), [1; 0; 0]; 0, 0, 0, 1]);
assert (get (h, {"xdata", "ydata"}), {[1, 1], [1, 2]}, 1e-15);

heights = [3, 4];
other = line (1:2, 1:2, "ydatasource", "2 * heights");
refreshdata (gcf (), "caller");
assert (get (other, "ydata"), [6, 8]);

link = linkprop ([h, other], "linewidth");
set (other, "linewidth", 3);
clear link;
set (other, "linewidth", 4);
assert (get (h, "linewidth"), 3);

orient landscape;
assert (get (gcf (), "paperposition"), [0.25, 0.25, 10.5, 8]);
orient tall;
assert (orient (), "tall");
movegui ("center");
assert (get (gcf (), "position")(1:2), ([1920, 1080] - [560, 420]) / 2);

clf;
plot ([7, 8]);
file = tempname ();
hgsave (file);
[copy, old] = hgload (file, struct ("name", "copy"));
delete ([file, ".ofig"]);
assert ({get(findobj (copy, "type", "line"), "ydata"), get(copy, "name"), old{1}.name}, {[7, 8], "copy", ""});

frames = im2frame (uint8 (cat (4, zeros (2, 2, 3), ones (2, 2, 3))));
movie (frames, [1, 2], 1000);
assert (get (findobj (gca (), "type", "image"), "cdata"), frames(2).cdata);
