[tokens, matches] = regexp ("x=1, y=22", '(\w)=(\d+)', "tokens", "match");
assert (tokens, {{"x", "1"}, {"y", "22"}});
assert (matches, {"x=1", "y=22"});
assert (regexp ("k: v", '(?<key>\w+): (?<value>\w+)', "names"), struct ("key", "k", "value", "v"));
assert (regexp ("a1b", '\d', "split"), {"a", "b"});
assert (regexp ("a1b", 'z', "match", "once"), "");
assert (regexpi ({"Up", "down"}, "u", "start"), {1, zeros(1, 0)});
assert (regexp ("añb", ".", "end"), [1, 3, 4]);
assert (regexp ("one two", '\<\w', "match"), {"o", "t"});
assert (regexp ("a-b c", '[\w-]+', "match"), {"a-b", "c"});
assert (regexp ("xaab", '(?<=xa+)b'), 4);

% A group that takes no part in a match gives no token.
assert (regexp ("b", '(a)?(b)', "tokens"), {{"b"}});

assert (regexprep ("2024-05", '(\d+)-(\d+)', '$2/$1\n'), "05/2024\n");
assert (regexprep ({"ab"}, {"a", "b"}, {"b", "c"}), {"cc"});
assert (regexprep ("ab", "x*", "-", "emptymatch"), "-a-b-");
assert (regexprep ("a+b", regexptranslate ("escape", "a+"), '\$'), "$b");

% Too deep for the stack of native code.
assert (regexp (repmat ("ab", 1, 5e4), '^(?:a|b)*$', "end"), 1e5);
fail ("regexp ('a', '(')", "at position 1");
fail ("regexp (char (200), 'a')", "invalid UTF-8");

assert (regexp ("one two", '\w+$', "matches"), {"two"});
assert (regexp ("ab12", '([a-z]+)(\d+)', "tokens", "once"), {"ab"; "12"});
assert (regexp ("CaSe case", "case", "matchcase"), 6);
