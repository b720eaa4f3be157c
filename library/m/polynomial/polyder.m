function [q, d] = polyder (p, a)
  % q = polyder (p)
  % q = polyder (p, a)
  % [q, d] = polyder (p, a)
  %
  % The derivative of the polynomial p, of the product p * a, or, with two
  % outputs, of the quotient p / a as q / d in lowest terms.

  if (nargin < 1)
    print_usage ();
  elseif (! isvector (p) || (nargin > 1 && ! isvector (a)))
    error ("polyder: a polynomial must be a vector");
  end
  p = p(:).';
  if (nargin == 1)
    if (numel (p) < 2)
      q = 0;
    else
      q = p(1:end-1) .* (numel (p) - 1:-1:1);
    end
  elseif (nargout < 2)
    q = polyder (conv (p, a(:).'));
  else
    a = a(:).';
    q = polyreduce (add_polynomials (conv (polyder (p), a), -conv (p, polyder (a))));
    d = polyreduce (conv (a, a));
    common = polygcd (q, d);
    q = deconv (q, common) / d(1);
    d = deconv (d, common) / d(1);
  end
end
