addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "dsp56000"));

% Five times a half squared is 1.25: whole in the accumulator, limited on the bus.
dsp = dsp_run (dsp_machine (), dsp_assemble ({"clr a #$40,x0", "rep #5", "mac x0,x0,a", "move a,x:1", "move a1,x:2"}));
assert (dsp.memory(2:3), [2^23 - 1, 1.25 * 2^23]);
assert (dsp.cpu.limit && dsp.cpu.extension);

% A store beside an addition sees the accumulator as it was.
dsp = dsp_run (dsp_machine (), dsp_assemble ({"move #>3,a", "move #>4,y0", "add y0,a a,y:0", "move a,y:1"}));
assert (dsp.memory(1:2,2), [3; 7]);

illegal = {{"add y0,a x:(r1)+,a"}
           {"move x:(r0)+,x0 y:(r1)+,y0"}
           {"move x:(r0)+,y0 y:(r4)+,x0"}
           {"move x:(r0+n0),x0 y:(r4)+,y0"}
           {"move x:1,y:1"}
           {"mpy x1,x1,a"}
           {"move #1,r2", "move x:(r2),a"}
           {"do #2,end", "jmp end", "end:"}};
for k = 1:numel (illegal)
  identifier = "";
  try
    dsp_assemble (illegal{k});
  catch failure
    identifier = failure.identifier;
  end
  assert (identifier, "dsp:assembly");
end
