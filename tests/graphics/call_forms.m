% The less usual ways to call the charts.
figure ("visible", "off");
assert (size (plot (1, [2, 3, 4], "o")), [3, 1]);
assert (get (plot3 ([1, 2] + 3i), {"xdata", "ydata", "zdata"}), {[1, 2], [1, 2], [3, 3]});
assert (get (stem3 ([5, 6; 7, 8]), "xdata")(:), [1; 1; 2; 2]);
assert (numel (errorbar (1:2, 1:2, [1, 1], "r", 1:2, 3:4, [1, 1], ">")), 2);
assert (get (semilogyerr (1:2, 3:4, [1, 1]), "udata")(:), [1; 1]);
assert (get (gca (), "yscale"), "log");
assert (get (imagesc ("cdata", magic (3)), "cdatamapping"), "scaled");
[~, h] = contour (magic (3), "levelstep", 3);
assert (get (h, "levellist"), [3, 6, 9]);

[x, y] = bar ([1, 2; 3, 4], "stacked");
assert ({x(:, 1, 2), y(:, 1, 2)}, {[0.6; 0.6; 1.4; 1.4], [1; 3; 3; 1]}, 1e-15);
h = bar ([1, -2]);
base = get (h, "baseline");
set (h, "basevalue", 1);
assert (get (base, "ydata"), [1, 1]);
delete (h);
assert (~ishghandle (base));

h = plot (1:4, 1:4);
[~, ~, plots, labels] = legend ("a");
assert ({plots, labels}, {h, {"a"}});
zoom (2);
assert (xlim (), [1.75, 3.25]);
zoom out;
assert (xlim (), [1, 4]);
xticks (1:3);
xticklabels ([1.5, 2]);
assert (xticklabels (), {"1.5"; "2"; ""});
assert (evalc ("hold"), "hold is now on for current axes\n");
hold off;

polar ([1, 4, 9]);
rticks ([5, 20]);
thetaticks ([0, 90]);
assert ({rticklabels(), thetaticklabels(), xlim()}, {{"5"; "20"}, {"0"; "90"}, [-22, 22]});
rticklabels ({"near"});
assert (numel (findall (gca (), "string", "near")), 1);

assert (get (ribbon ([1, 2; 3, 4])(2), {"xdata", "zdata"}), {[1.625, 2.375; 1.625, 2.375], [2, 2; 4, 4]});
assert (get (pie3 ([1, 2])(1:4), "type"), {"patch"; "surface"; "patch"; "text"});
clf;
comet (1:3, [4, 5, 6], 0);
assert (get (findobj ("marker", "o"), "ydata"), 6);
pareto ([1, 50, 30, 19], {"a", "b", "c", "d"});
assert (get (gca (), "xticklabel")(:), {"b"; "c"; "d"});
clf;
[h, ~, ~, bars] = plotmatrix (magic (3));
assert ([numel(h), numel(bars)], [6, 3]);
plot (1:2);
assert (numel (findobj (gcf (), "type", "axes")), 1);
