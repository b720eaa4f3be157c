% Three ALGOL programs on the Classic and the Turbo GIER, beside the published times.
%
%   ottava examples/gier/classic_and_turbo.m [full]
%
% The published programs were compiled by GIER ALGOL 4, so only the pattern of the
% gains can be compared. "full" runs the published sizes, which is far longer.

addpath (fileparts (mfilename ("fullpath")));
small = ! any (strcmp (argv (), "full"));
% Program, index checks, size, small size, published Classic and Turbo seconds.
cases = {"queens", true, 12, 8, [13968.89, 12368.89]
         "queens", false, 12, 8, []
         "euler112", true, 99, 90, [30380.22, 28390.72]
         "euler12", true, 500, 100, [38157.34, 38153.31]};

printf ("%-9s %6s %5s %9s %10s %10s %6s   %s\n", "program", "checks", "size", "answer", "Classic", "Turbo", "gain",
        "published, at full size");
for k = 1:rows (cases)
  [name, checks, full_size, small_size, published] = cases{k,:};
  problem_size = merge (small, small_size, full_size);
  program = compile_example (name, problem_size, checks);
  classic = algol_run (program, false);
  turbo = algol_run (program, true);
  if (! strcmp (classic.output, turbo.output))
    error ("%s printed %s on the Classic GIER but %s on the Turbo", name, classic.output, turbo.output);
  end
  printf ("%-9s %6s %5d %9s %10.2f %10.2f %5.1f%%", name, merge (checks, "on", "off"), problem_size, classic.output,
          classic.seconds, turbo.seconds, 100 * (1 - turbo.seconds / classic.seconds));
  if (! isempty (published))
    printf ("   %10.2f %10.2f %5.1f%%", published, 100 * (1 - published(2) / published(1)));
  end
  printf ("\n");
end
