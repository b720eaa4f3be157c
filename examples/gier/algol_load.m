function [machine, start] = algol_load (program, turbo)
  % [machine, start] = algol_load (program, turbo)
  %
  % A GIER with the running system in core and a program from algol_compile on the
  % drum. The Turbo system differs from the Classic one only in searching with pc.

  source = fileread (fullfile (fileparts (mfilename ("fullpath")), "running_system.gier"));
  if (turbo)
    source = strrep (source, "hv (search)", "pc (search)");
  end
  [words, marks, addresses, symbols] = gier_assemble (strsplit (source, "\n"), program.entry);
  machine = gier_machine ();
  machine.core(addresses+1) = words;
  machine.marks(addresses+1) = marks;
  start = symbols.start;

  if (numel (program.tracks) >= columns (machine.drum))
    error ("algol:size", "the program needs %d tracks, more than the drum has", numel (program.tracks));
  end
  for track = 1:numel (program.tracks)
    [words, marks] = gier_assemble (program.tracks{track}, symbols);
    machine.drum(1:numel (words),track+1) = words;
    machine.drum_marks(1:numel (words),track+1) = marks;
  end
end
