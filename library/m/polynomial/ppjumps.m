function jumps = ppjumps (pp)
  % jumps = ppjumps (pp)
  %
  % The step in the value of a piecewise polynomial at each inner break.

  if (nargin < 1)
    print_usage ();
  end
  [breaks, coefs, pieces, ~, d] = unmkpp (pp);
  starts = reshape (coefs(:,end), [], pieces);
  jumps = reshape (starts(:,2:end) - piece_ends (breaks, coefs)(:,1:end-1), [d, pieces - 1]);
end
