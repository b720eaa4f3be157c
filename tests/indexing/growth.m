% Each of these would copy gigabytes if growing, shrinking or updating copied the array.
large = 2e5;
holder.numbers = zeros (1, large);
holder.table = zeros (2, large);
holder.cells = repmat ({1}, 1, large);
line = blanks (large);
list = zeros (large, 1);
for k = 1:1000
  line = [line, "ab", "c"];
  list = [list; k; list(end)];
  holder.numbers(end + 1) = k;
  holder.table(:, end + 1) = [k; -k];
  holder.cells{end + 1} = k;
  holder.cells(end) = [];
  holder.records(k).number = k;
end
assert (holder.numbers(large + 1:end), [holder.records.number]);
assert (holder.table(:, end), [1000; -1000]);
assert ({line(end - 4:end), list(end - 1:end)}, {"bcabc", [1000; 0]});
assert (numel (holder.cells), large);
