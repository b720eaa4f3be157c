begin
  procedure write(n); value n; integer n;
  if n < 0 then begin writechar(45); write(-n) end
  else
  begin
    if n > 9 then write(n div 10);
    writechar(48 + n mod 10)
  end;
end
