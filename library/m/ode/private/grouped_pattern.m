function pattern = grouped_pattern (entries)
  % pattern = grouped_pattern (entries)
  %
  % The places i and j of the nonzero entries of a matrix, and groups that number
  % its columns so that no two of a group share a row.

  entries = spones (entries);
  overlaps = triu (entries' * entries, 1);
  groups = zeros (columns (entries), 1);
  % The last column that found each group taken.
  barred_for = groups;
  for column = 1:numel (groups)
    barred_for(groups(find (overlaps(:,column)))) = column;
    group = 1;
    while (barred_for(group) == column)
      group += 1;
    end
    groups(column) = group;
  end
  [i, j] = find (entries);
  pattern = struct ("i", i, "j", j, "groups", groups);
end
