addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "dsp56000"));
elements = [5, 2^23 - 10, -2^23, -7, 40];
for placement = {"xxy", "yxx", "yyy"}
  spaces = placement{1};
  [program, words] = dsp_assemble (vsadd_source (spaces, "doubled"));
  passes_cost = 2 + 2 * (spaces(1) == spaces(3));
  assert (words, 25 + passes_cost);
  for count = [0, 1, 2, 5]
    dsp = dsp_machine ();
    dsp.memory(dsp_location (spaces(1), 100:2:108)) = mod (elements, 2^24);
    dsp.memory(dsp_location (spaces(2), 20)) = 30;
    dsp.memory(dsp_location (spaces(3), 8195:8200)) = 777;
    [dsp, cycles] = vsadd (dsp, program, [100, 2, 20, 8200, -1, count]);
    sums = mod (min (elements(1:count) + 30, 2^23 - 1), 2^24);
    assert (dsp.memory(dsp_location (spaces(3), 8200:-1:8195)), [sums, repmat(777, 1, 6 - count)]);
    assert (cycles, merge (count < 2, 23, 27) + passes_cost * floor (count / 2) + 2 * mod (count, 2));
  end
end
