addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));

assert (uint8 (Level.High), uint8 (3));
assert (Level.Low < Level.High && Level.High == 3 && Level.High == "High");
assert (Level (3) == Level.High && Suit ("Spades") == Suit.Spades);
assert ((10:10:30)(Level.High), 30);
assert (sprintf ("%d", Level.High), "3");
assert (isenum (Level.Low) && ! isenum (1) && isa (Level.Low, "uint8"));
assert (strcmp (Suit.Hearts, {"Hearts", "Spades"}), [true false]);
fail ("Level (2)", "no such member");

[members, names] = enumeration ("Level");
assert ({double(members), names}, {[1; 3], {"Low"; "High"}});
seen = {};
for member = members'
  switch (member)
    case {1, 2}
      seen{end + 1} = "by number";
    case "High"
      seen{end + 1} = "by name";
  end
end
assert (seen, {"by number", "by name"});
