printf ("%s\n", argv (){:});
system ("echo child");
fputs (stderr, "aside\n");
printf ("hello %s\n", input ("name?", "s"));
exit (3);
