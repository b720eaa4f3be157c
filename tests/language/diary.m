diary log.txt
x = 1
assert (nthargout (1:2, @diary), {true, "log.txt"});
diary off
disp ("unrecorded");
diary
disp ("appended");
diary
assert (fileread ("log.txt"), "x = 1\nappended\n");
fail ("diary no/such/folder", "no/such/folder");

silent_functions (true);
y = 2
silent_functions (false);
