function [counter, right_half, R, clocks] = search_table (core, marks, table, R)
  % [counter, right_half, R, clocks] = search_table (core, marks, table, R)
  %
  % The pc instruction, one microstep to a clock. It looks through the half-word pairs
  % from the address table for the track number in bits 0-9 of R, and jumps to the
  % right half of the word that the pair names. At a full word it gives up, and that
  % word is executed.

  kept = counter = address = word = operand = 0;
  right_half = false;
  clocks = 0;
  step = 1;
  while (true)
    clocks += 1;
    switch (step)
      case 1
        kept = R;
      case 2
        counter = table;
      case 3
        address = counter;
      case 4
        word = core(address+1);
      case 5
        % Core is restoring the word that it read.
      case 6
        if (marks(address+1) < 2)
          R = kept;
          return;
        end
        operand = floor (word / 2^30);
      case 7
        operand -= mod (floor (kept / 2^30), 1024);
      case 8
        R = operand * 2^30;
      case 9
        if (R != 0)
          counter = mod (counter + 1, 1024);
          step = 3;
          continue;
        end
        operand = mod (floor (word / 2^20), 1024);
      case 10
        counter = operand;
        right_half = true;
        return;
    end
    step += 1;
  end
end
