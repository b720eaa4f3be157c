addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "dsp56000"));
elements = [5, 2^23 - 10, -2^23 + 10, -7, 40];
for placement = {"xxx", "xxy", "xyx", "xyy", "yxx", "yxy", "yyx", "yyy"}
  spaces = placement{1};
  simple = dsp_assemble (vsadd_source (spaces, "simple"));
  [doubled, words] = dsp_assemble (vsadd_source (spaces, "doubled"));
  cycles_a_pair = 2 + 2 * (spaces(1) == spaces(3));
  assert (words, 25 + cycles_a_pair);
  for count = [0, 1, 2, 4, 5]
    % The sum is limited at the top for an even count, and at the bottom for an odd one.
    scalar = merge (mod (count, 2) == 0, 30, -30);
    before = dsp_machine ();
    before.memory(dsp_location (spaces(1), 100:2:108)) = mod (elements, 2^24);
    before.memory(dsp_location (spaces(2), 20)) = mod (scalar, 2^24);
    before.memory(dsp_location (spaces(3), 8180:8210)) = 777;
    sums = mod (min (max (elements(1:count) + scalar, -2^23), 2^23 - 1), 2^24);
    expected = repmat (777, 1, 31);
    expected(21 - 3 * (0:count-1)) = sums;

    [after, cycles] = vsadd (before, simple, [100, 2, 20, 8200, -3, count]);
    assert (after.memory(dsp_location (spaces(3), 8180:8210)), expected);
    assert (cycles, merge (count == 0, 10, 14) + 2 * count);

    [after, cycles] = vsadd (before, doubled, [100, 2, 20, 8200, -3, count]);
    assert (after.memory(dsp_location (spaces(3), 8180:8210)), expected);
    assert (cycles, merge (count < 2, 23, 27) + cycles_a_pair * floor (count / 2) + 2 * mod (count, 2));
  end
end
