% Each of these would copy gigabytes if growing, shrinking or updating copied the array.
large = 2e5;
holder.numbers = zeros (1, large);
holder.table = zeros (2, large);
holder.cells = repmat ({1}, 1, large);
for k = 1:2000
  holder.numbers(end + 1) = k;
  holder.table(:, end + 1) = [k; -k];
  holder.cells{end + 1} = k;
  holder.cells(end) = [];
  holder.records(k).number = k;
end
assert (holder.numbers(large + 1:end), [holder.records.number]);
assert (holder.table(:, end), [2000; -2000]);
assert (numel (holder.cells), large);
