addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));

gold = doubled (coin (4));
assert ({class(gold), worth(gold)}, {"coin", 8});
assert (isa (gold, "money") && ismethod ("money", "worth"));
assert (fieldnames (gold), {"metal"; "money"});
fail ("gold.metal", "invalid index for class");
fail ("class (struct (), 'money')", "invalid as a class name");

purse = [money(1), 2];
purse(4) = money (5);
purse(3) = [];
assert ({worth(purse), worth(purse(end))}, {[1 2 5], 5});

assert ({decider(money (1), gold), decider(1, money (1))}, {"coin", "money"});
assert (decider (true, 1), "double");
fail ("decider (single (1), 1)", "undefined");

% A saved object keeps its class and its parents.
for form = {"-text", "-binary", "-v7"}
  save (form{1}, "hoard", "gold");
  loaded = load ("hoard").gold;
  assert ({class(loaded), worth(loaded), isa(loaded, "money")}, {"coin", 8, true});
end
