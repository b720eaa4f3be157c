function hot ()
  total = 0;
  for k = 1:3000000
    total = total + 0.25;
  end
  printf ("%s %d\n", class (total), total);
end
