% The SVG has each point where the limits put it, and a label stays text.
figure ("position", [0, 0, 400, 200]);
axes ("position", [0.25, 0.25, 0.5, 0.5], "xlim", [0, 10], "ylim", [1, 100], "yscale", "log");
line ([0, 5, NaN, 5, 10], [1, 10, NaN, 100, 100], "color", "r");
patch ([0, 10, 10], [1, 1, 100], "g");
title ('<b> & \alpha_1');
print ("figure.svg");
svg = fileread ("figure.svg");
has = @(text) ~isempty (strfind (svg, text));
assert (has ('d="M100.00 150.00L200.00 100.00M200.00 50.00L300.00 50.00"'));
assert (has ('points="100.00,150.00 300.00,150.00 300.00,50.00 " fill="#00ff00"'));
assert (has ("&lt;b&gt; &amp; α<tspan"));
fail ("print ('figure.emf')", "not supported");
