1;

function varargout = echo_if (x)
  varargout = num2cell (x(x > 0));
end

assert (cellfun (@numel, {"ab", []; 1:3, {}}), [2, 0; 3, 0]);
assert (cellfun ("isempty", {1, []}), [false, true]);
assert (cellfun ("size", {ones(2, 5)}, 2), 5);
assert (cellfun (@plus, {1, 2}, {10}), [11, 12]);
assert (cellfun (@(x) x, {int8(1); 2.6}), int8 ([1; 3]));
assert (cellfun (@(x) x, {1, 2i}), [1, 2i]);
assert (cellfun (@upper, {"a", "bc"}, "UniformOutput", false), {"A", "BC"});

[top, place] = cellfun (@max, {[1, 9], [7, 2]});
assert ([top; place], [9, 7; 2, 1]);

assert (arrayfun (@(k) struct ("k", k), [1; 2]), struct ("k", {1; 2}));
assert (arrayfun (@(r) r.k, struct ("k", {3, 4})), [3, 4]);
assert (arrayfun (@(c) char (c + 1), "HAL"), "IBM");

reports = arrayfun (@(k) error ("my:id", "no %d", k), [5, 6], ...
                    "ErrorHandler", @(report, k) report);
assert (reports(2), struct ("identifier", "my:id", "message", "no 6", "index", 2));

fail ("cellfun (@(x) [x, x], {1})", "UniformOutput");
fail ("cellfun (@plus, {1, 2}, {1; 2})", "mismatch");
fail ("cellfun (@echo_if, {1, 0});", "only some");
