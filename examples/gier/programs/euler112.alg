begin
  comment Project Euler 112: the first number up to which SIZE per cent are bouncy,
    with digits that both rise and fall;
  integer n, count;

  integer procedure bouncy(n); value n; integer n;
  begin
    integer last, digit, rises, falls;
    rises := 0;
    falls := 0;
    last := n mod 10;
    for n := n div 10 while n > 0 do
    begin
      digit := n mod 10;
      if digit < last then rises := 1;
      if digit > last then falls := 1;
      last := digit
    end;
    bouncy := rises * falls
  end;

  n := 99;
  count := 0;
  for n := n + 1 while 100 * count < SIZE * (n - 1) do count := count + bouncy(n);
  write(n - 1)
end
