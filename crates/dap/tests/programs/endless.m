function endless ()
  tidy = onCleanup (@() disp ("tidied"));
  done = false;
  count = 0;
  disp ("started");
  while (! done)
    count += 1;
  end
  disp ("finished");
end
