% yes = fits_band (a, most_below, most_above)
%
% Whether A is a matrix with no nonzero entry outside a band.
function yes = fits_band (a, most_below, most_above)
  yes = is_plain_matrix (a);
  if (yes)
    [below, above] = bandwidth (a);
    yes = below <= most_below && above <= most_above;
  end
end
