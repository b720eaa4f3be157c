% Whatever a file has suffered, loading it ends in a value or an ordinary error.
1;

function write (bytes)
  f = fopen ("damaged", "w");
  fwrite (f, bytes);
  fclose (f);
end

function tf = loads (bytes)
  write (bytes);
  try
    s = load ("damaged");
    tf = true;
  catch failure
    assert (strncmp (failure.message, "load: ", 6), failure.message);
    tf = false;
  end
end

warning ("off", "all");
rand ("state", 1);
thin = sparse ([1, 0; 2i, 3]);
words = ["ab"; "cd"];
nest = {struct("p", {int8(1), "é"}), eye(2)(:, [2, 1]), 1:3, true};
for form = {"-text", "-binary", "-v6", "-v7", "-v4"}
  save (form{1}, "whole", "thin", "words", merge (strcmp (form{1}, "-v4"), "words", "nest"));
  whole = fileread ("whole");
  assert (loads (whole));
  assert (! loads (whole(1:end-merge (strcmp (form{1}, "-text"), 12, 3))));
  for trial = 1:40
    bytes = whole;
    bytes(ceil (rand () * end)) = floor (256 * rand ());
    loads (bytes);
  end
end

% Loading never runs what a file says.
assert (! loads ("# name: f\n# type: function handle\n@<anonymous>\n@() 1; mkdir ('ran')\n"));
assert (! isfolder ("ran"));
