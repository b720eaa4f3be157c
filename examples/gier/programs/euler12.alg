begin
  comment Project Euler 12: the first triangular number with more than SIZE divisors;
  integer n, triangle, d, divisors;
  n := 0;
  triangle := 0;
next:
  n := n + 1;
  triangle := triangle + n;
  divisors := 0;
  d := 0;
  for d := d + 1 while d * d < triangle do
    if triangle mod d = 0 then divisors := divisors + 2;
  if d * d = triangle then divisors := divisors + 1;
  if divisors <= SIZE then goto next;
  write(triangle)
end
