function steps ()
  a = 2;
  b = square (a);
  c = square (b);
  disp (c);
end

function y = square (x)
  y = x * x;
  y = y + 0;
end
