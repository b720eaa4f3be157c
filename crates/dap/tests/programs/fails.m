function fails ()
  try
    error ("demo:caught", "first");
  end
  check (-3);
end

function check (x)
  error ("demo:negative", "%d is negative", x);
end
