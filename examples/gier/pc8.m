% The pc8 experiment: loops of N assignments on the Classic and the Turbo GIER.
%
%   ottava examples/gier/pc8.m [PASSES]
%
% The published figures are for 10000 passes, which take minutes to simulate. Once core has
% filled, the passes are alike. So unless PASSES is given, runs of 20 and 300 are extended.

addpath (fileparts (mfilename ("fullpath")));
if (isempty (argv ()))
  extended = @(short, long) long + (long - short) * (10000 - 300) / (300 - 20);
  simulate = @(lengths) extended (assignment_loops (lengths, 20), assignment_loops (lengths, 300));
else
  simulate = @(lengths) assignment_loops (lengths, str2double (argv (){1}));
end
published = [640, 659.797, 612.932
             680, 689.896, 642.808
             720, 729.221, 679.751
             760, 5649.694, 5649.645
             800, 5908.468, 5895.573];
gain = @(times) 100 * (1 - times(2) / times(1));

function print_row (name, times, published, gain)
  printf ("%-9s %10.3f %10.3f %6.1f%%", name, times, gain (times));
  if (! isempty (published))
    printf ("   %10.3f %10.3f %6.1f%%", published, gain (published));
  end
  printf ("\n");
end

printf ("%-9s %10s %10s %7s   %s\n", "N", "Classic", "Turbo", "gain", "published, for 10000 passes");
lengths = 0:40:800;
seconds = simulate (lengths);
for k = 1:numel (lengths)
  print_row (num2str (lengths(k)), seconds(k,:), published(published(:,1) == lengths(k),2:3), gain);
end
print_row ("pc2 (160)", simulate (160), [159.165, 152.656], gain);
