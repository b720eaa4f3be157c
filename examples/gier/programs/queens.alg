begin
  comment Count the ways to place SIZE queens so that none attacks another;
  integer i, solutions;
  integer array file[1:SIZE], rising[0:30], falling[-15:15];

  procedure place(rank); value rank; integer rank;
  begin
    integer f;
    for f := 1 step 1 until SIZE do
      if file[f] = 0 and rising[rank + f] = 0 and falling[rank - f] = 0 then
      begin
        if rank = SIZE then solutions := solutions + 1
        else
        begin
          file[f] := 1; rising[rank + f] := 1; falling[rank - f] := 1;
          place(rank + 1);
          file[f] := 0; rising[rank + f] := 0; falling[rank - f] := 0
        end
      end
  end;

  for i := 1 step 1 until SIZE do file[i] := 0;
  for i := 0 step 1 until 30 do begin rising[i] := 0; falling[i - 15] := 0 end;
  solutions := 0;
  place(1);
  write(solutions)
end
