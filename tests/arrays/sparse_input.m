dense = [0, -3, 0; 2, 0, 0; 0, 5i, 0; 4, 0, 0];
functions = {@abs, @sqrt, @cos, @real, @isnan, @sum, @prod, @sumsq, @cumsum, @any, @all, @max, ...
             @min, @diff, @diag, @tril, @sort, @(x) sum (x, 2), @(x) cumprod (x, 2), ...
             @(x) max (real (x), [], 2), @(x) mod (real (x), 3), @(x) hypot (x, flipud (x)), ...
             @(x) repmat (x, 2, 3), @(x) kron (x, x), @(x) reshape (x, 2, 6)};
for f = functions
  result = f{1} (sparse (dense));
  assert (issparse (result) && isequal (full (result), f{1} (dense)), func2str (f{1}));
end

% Far too large to write out.
huge = sparse ([3, 9e4], [8e4, 2], [-4, 9], 1e5, 1e5);
assert (full (sum (sum (abs (huge)))), 13);
assert (nnz (max (huge, huge')), 2);
assert (find (triu (huge)), 7999900003);
assert (isequal (huge, reshape (reshape (huge, 1e6, 1e4), 1e5, 1e5)));
