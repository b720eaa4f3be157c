addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "gier"));
cases = {"begin integer array a[-1:1]; a[2] := 0 end", "algol:index"
         "begin procedure deep; begin integer array a[1:200]; deep end; deep end", "algol:stack"
         "begin integer a; b := 1 end", "algol:name"
         "begin integer a; if a > 1 a := 2 end", "algol:syntax"};
for k = 1:rows (cases)
  identifier = "";
  try
    algol_run (algol_compile (cases{k,1}), false);
  catch failure
    identifier = failure.identifier;
  end
  assert (identifier, cases{k,2});
end
