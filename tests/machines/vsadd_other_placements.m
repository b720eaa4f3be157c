addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "dsp56000"));
for placement = {"xxx", "xyx", "xyy", "yxy", "yyx"}
  spaces = placement{1};
  for style = {"simple", "doubled"}
    program = dsp_assemble (vsadd_source (spaces, style{1}));
    for count = [0, 3, 4]
      dsp = dsp_machine ();
      dsp.memory(dsp_location (spaces(1), 100:103)) = [9, 2^23 + 1, 3, 50];
      dsp.memory(dsp_location (spaces(2), 20)) = 2^24 - 2;
      dsp = vsadd (dsp, program, [100, 1, 20, 200, 1, count]);
      assert (dsp.memory(dsp_location (spaces(3), 200:204)), [7, 2^23, 1, 48, 0] .* (1:5 <= count));
    end
  end
end
