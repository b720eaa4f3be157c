function machine = gier_machine ()
  % machine = gier_machine ()
  %
  % A GIER with empty stores, for gier_run.
  %
  % A word has 40 bits of data, held as an unsigned number in core or drum, and two
  % marks, held as 2 for A plus 1 for B. Bit 0 is the most significant. Addresses
  % and tracks count from 0, so each is one less than its index.

  machine.core = zeros (1024, 1);
  machine.marks = zeros (1024, 1);
  machine.drum = zeros (40, 320);
  machine.drum_marks = zeros (40, 320);
  machine.clock_rate = 450e3;
end
