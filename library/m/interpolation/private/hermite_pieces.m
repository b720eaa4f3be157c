function pp = hermite_pieces (x, y, slopes, d)
  % pp = hermite_pieces (x, y, slopes, d)
  %
  % The piecewise cubic with the given values and slopes, one row for each x.

  h = diff (x);
  secants = diff (y, 1, 1) ./ h;
  left = (slopes(1:end-1,:) - secants) ./ h;
  right = (slopes(2:end,:) - secants) ./ h;
  coefs = [((left + right) ./ h).', (-2 * left - right).', slopes(1:end-1,:).', y(1:end-1,:).'];
  pp = mkpp (x, coefs, d);
end
