clear all;
record.name = "Ada";
record.scores = [1 2; 3 4];
record.notes = {int8(5), struct("deep", true)};
long = 1:100000;
pattern = sparse ([1 3], [2 3], [7 9]);
ages = containers.Map ({"a", "b"}, {30, 40});
disp (record.scores(2, 1) + ages("b"));
