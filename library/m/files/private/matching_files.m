% A column of the files that match any of the patterns. A name that exists is taken as it is,
% whatever characters it has.
function files = matching_files (patterns)
  if ischar (patterns)
    patterns = {patterns};
  end
  files = cell (0, 1);
  for pattern = patterns(:)'
    if isempty (lstat (pattern{1}))
      files = [files; glob(pattern{1})];
    else
      files{end+1, 1} = tilde_expand (pattern{1});
    end
  end
end
