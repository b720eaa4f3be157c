function names = month_names ()
  names = {"January", "February", "March", "April", "May", "June", "July", "August", ...
           "September", "October", "November", "December"};
end
