% `help`, `lookfor` and the message for a function that is missing.
addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));
assert (strtrim (help ("with_helpers"))(1:14), "[text, locals]");
assert (get_first_help_sentence ("with_helpers"), "Call a subfunction and a private function.");
assert (lookfor ("a PRIVATE function"), {"with_helpers"});
assert (which ("no_such_function"), "");
fail ("print_usage ('with_helpers')", '-- \[text, locals\] = with_helpers');
fail ("javaObject ('a')", "not yet implemented in Ottava");
