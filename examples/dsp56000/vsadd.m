function [dsp, cycles, executed] = vsadd (dsp, program, arguments)
  % [dsp, cycles, executed] = vsadd (dsp, program, arguments)
  %
  % Call an assembled VSADD with its six arguments, which go to X:0. See vsadd_source.

  dsp.memory(dsp_location ("x", 0:5)) = mod (arguments, 2^24);
  dsp.cpu.address(1) = 0;
  [dsp, cycles, executed] = dsp_run (dsp, program);
end
