function [r, p, k, e] = residue (b, a, varargin)
  % [r, p, k, e] = residue (b, a)
  % [b, a] = residue (r, p, k)
  % [b, a] = residue (r, p, k, e)
  %
  % Expand b(s) / a(s) into k(s) plus the sum of r ./ (s - p) .^ e, or put such
  % an expansion together again.

  if (nargin < 2 || nargin > 4)
    print_usage ();
  elseif (nargin > 2)
    [r, p] = combine (b(:), a(:), varargin{:});
    return;
  end

  a = polyreduce (a(:).');
  b = polyreduce (b(:).') / a(1);
  a /= a(1);
  k = [];
  if (numel (b) >= numel (a))
    [k, b] = deconv (b, a);
  end
  if (isscalar (a))
    r = p = e = [];
    return;
  end

  [p, e, group] = group_poles (roots (a));
  r = zeros (size (p));
  for g = 1:group(end)
    % The residues are the Taylor coefficients at the pole of b over the other factors.
    members = find (group == g);
    pole = p(members(1));
    numerator = [flip(polyaffine (b, [-pole, 1])), zeros(size (members'))];
    series = filter (1, flip (poly (p(group != g) - pole)), numerator(1:numel (members)));
    r(members) = flip (series);
  end
  if (isreal (a) && isreal (b))
    r(imag (p) == 0) = real (r(imag (p) == 0));
  end
end

function [p, e, group] = group_poles (p)
  % A multiple root splits under rounding, but the mean of its parts is accurate.
  [e, order] = mpoles (p);
  group = cumsum (e == 1);
  p = (accumarray (group, p(order)) ./ accumarray (group, 1))(group);
  noise = 1e-12 * abs (p);
  p = real (p) .* (abs (real (p)) > noise) + 1i * imag (p) .* (abs (imag (p)) > noise);
end

function [b, a] = combine (r, p, k, e)
  if (nargin < 4 || isempty (e))
    [e, order] = mpoles (p, [], false);
    r = r(order);
    p = p(order);
  end
  a = poly (p);
  b = 0;
  if (! isempty (k))
    b = conv (k(:).', a);
  end
  for j = 1:numel (p)
    [~, nearest] = sort (abs (p - p(j)));
    b = add_polynomials (b, r(j) * poly (p(nearest(e(j)+1:end))));
  end

  if (all (abs (imag (b)) <= 100 * eps (class (b)) * max (abs (b))))
    b = real (b);
  end
  b = polyreduce (b);
end
