1;

function result = run_lines (varargin)
  [words, marks, addresses] = gier_assemble (varargin);
  machine = gier_machine ();
  machine.core(addresses+1) = words;
  machine.marks(addresses+1) = marks;
  [~, result] = gier_run (machine, 0);
end

addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "examples", "gier"));

% An increment is stored back, so one word walks through a list. Mark B ends it.
result = run_lines ("again: ar list-1 t 1", "hv again NB", "zq", "list: int 30", "int -4", "qqf 0");
assert ([result.R, result.instructions], [26, 7]);
assert (result.seconds * 450e3, 3 * 26 + 2 * 14 + 10 + 14, 1e-9);

% pc spends seven clocks on each entry, and goes to a right half.
table = {"table: ca 5, hh 0", "ca 9, hh found", "zq 2", "found: zq 3, zq 1"};
hit = run_lines ("arn 9 D", "pc table", table{:});
assert ([hit.code, hit.seconds * 450e3], [1, 22 + 15 + 2 * 7 + 14], 1e-9);
miss = run_lines ("arn 6 D", "pc table", table{:});
assert ([miss.code, miss.R], [2, 6 * 2^30]);

% it gives a right half its increment, which is stored in that half.
result = run_lines ("it 1, arn list", "ar 0", "zq", "list: int 30", "int 0");
assert (mod (floor (result.R / 2^20), 2^20), 1 * 1024 + 4);

for unsure = {"nk 0", "arf 0", "hs 5 t 1", "ar (s)"}
  identifier = "";
  try
    run_lines (unsure{1});
  catch failure
    identifier = failure.identifier;
  end
  assert (identifier, "gier:unsupported");
end
