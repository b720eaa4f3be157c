counter = Counter ();
for amount = 1:5
  counter.add (amount);
end
disp (counter.count);
