% yes = fits_band (a, most_below, most_above)
%
% Whether A is a matrix with no nonzero entry outside a band.
function yes = fits_band (a, most_below, most_above)
  yes = is_plain_matrix (a);
  if (yes && ~isempty (a))
    % A corner settles it for most full matrices.
    yes = (rows (a) - 1 <= most_below || full (a(end, 1)) == 0) ...
          && (columns (a) - 1 <= most_above || full (a(1, end)) == 0);
  end
  if (yes)
    [below, above] = bandwidth (a);
    yes = below <= most_below && above <= most_above;
  end
end
