% m = from_sequence (values, height, column_offsets)
%
% The matrix whose element (i, j) is values(i + column_offsets(j)).  Sparse values
% give a sparse matrix, built from their nonzeros alone.
function m = from_sequence (values, height, column_offsets)
  width = numel (column_offsets);
  if (~issparse (values))
    m = reshape (values((1:height).' + column_offsets), height, width);
    return;
  end
  [places, ~, entries] = find (values);
  i = places - column_offsets;
  j = repmat (1:width, numel (places), 1);
  entries = repmat (entries, 1, width);
  inside = i >= 1 & i <= height;
  m = sparse (i(inside), j(inside), entries(inside), height, width);
end
