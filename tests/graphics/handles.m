% Objects form a tree, with defaults, automatic limits and callbacks on deletion.
set (0, "DefaultLineLineWidth", 2);
h = plot ([1, 10], [3, 17], [2, 3], [5, 6], "r--o");
assert (gcf (), 1);
assert (get (gca (), "children"), flipud (h));
assert (get (h, {"linewidth", "marker"}), {2, "none"; 2, "o"});
assert (get (h(2), "Color"), [1, 0, 0]);
assert (axis (), [0, 10, 0, 20]);
assert (xticks (), 0:2:10);
assert (findobj ("type", "line", "-not", "marker", "o"), h(1));

set (h(1), "ydata", [0.1, 0.93]);
delete (h(2));
assert (yticklabels (), {"0"; "0.2"; "0.4"; "0.6"; "0.8"; "1"});
xlim ([-Inf, 5]);
assert ({xlim(), xlim("mode")}, {[1, 5], "manual"});
fail ("set (h(1), 'colour', 'r')", "unknown line property colour");
fail ("set (h(1), 'marker', 'q')", "invalid value");
fail ("set (gca (), 'parent', h(1))", "inside itself");
fail ("plot (1:2, 1:3)", "lengths must match");

hold on;
second = semilogy ([2, 300]);
assert (get (second, "color"), lines (2)(2, :));
assert (ylim (), [0.1, 1000]);
set (second, "deletefcn", @(~, ~) setappdata (0, "deleted", true));
hold off;
bars = bar ([4, 7]);
assert (ishandle ([h(1), second, bars]), [false, false, true]);
assert (getappdata (0, "deleted"));
set (bars, "ydata", [4, 70]);
assert (ylim (), [0, 70]);

top = subplot (2, 1, 1);
subplot (2, 1, 2);
assert (subplot (211), top);
assert (numel (get (gcf (), "children")), 2);
figure (7);
close all;
assert (isempty (get (0, "children")));
