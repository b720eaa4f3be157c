function index = dsp_location (space, address)
  % index = dsp_location (space, address)
  %
  % The index in dsp.memory of addresses in the space "x" or "y". As on the NeXT, the
  % two spaces are the same words from $2000 to $3FFF.

  is_separate = address < 8192 | address >= 16384;
  index = address + 1 + 65536 * (space == "y" & is_separate);
end
