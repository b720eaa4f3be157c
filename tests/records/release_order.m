1;

function s = watched (count)
  for i = 1:count
    for field = {"a", "b"}
      s(i).(field{1}) = onCleanup (@() printf (" %s%d", field{1}, i));
    end
  end
end

s = watched (1);
clear s;
printf ("\n");

s = watched (12);
clear s;
printf ("\n");

s = watched (4);
s(2:3) = [];
printf (" |");
s = 0;
printf ("\n");

s = watched (3);
part = s([1, 3]);
clear s;
printf (" |");
part = 0;
printf ("\n");

s = watched (12);
s([1:9, 11]) = struct ("a", 0, "b", 0);
printf (" |");
s = 0;
printf ("\n");

s = repmat (watched (2), 1, 20);
copy = s;
copy(1).a = 0;
clear s;
printf (" |");
clear copy;
printf ("\n");
