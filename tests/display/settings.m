1;
function text = briefly (x)
  output_precision (3, "local");
  output_precision (2, "local");
  text = disp (x);
end
assert (briefly (pi), "3.1\n");
assert (output_precision (), 5);

fail ("format long sideways", "unrecognized");
assert (format (), "short");

count = 3;
assert (evalc ("display (count)"), "count = 3\n");
assert (evalc ("display (count + 1)"), "4\n");

nest = {};
for k = 1:5000
  nest = {nest};
end
fail ("text = disp (nest)", "nested");
