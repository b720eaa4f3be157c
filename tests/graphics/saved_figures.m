% A figure that has been saved and opened has the same data, labels and limits.
figure ("visible", "off");
plot (1:3, [2, 4, 3], "r-o");
hold on;
bar (1:3);
title ("a < b");
xlim ([0, 5]);
legend ("line", "bars");
savefig ("kept");
lastwarn ("");
ax = get (openfig ("kept", "invisible"), "currentaxes");
assert (lastwarn (), "");
assert (get (ax, {"xlim", "ylimmode"}), {[0, 5], "auto"});
assert (get (get (ax, "title"), "string"), "a < b");
assert (get (get (ax, "legend"), "string"), {"line", "bars"});
assert (get (findobj (ax, "marker", "o"), {"ydata", "color"}), {[2, 4, 3], [1, 0, 0]});
assert (max (get (findobj (ax, "type", "patch"), "ydata")), 1:3);
fail ("struct2hdl (struct ('type', 'system', 'properties', struct (), 'children', []), 1)", "not supported");
