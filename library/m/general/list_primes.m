% p = list_primes ()
% p = list_primes (n)
%
% A row of the first n primes, by default 25.
function p = list_primes (n)
  if (nargin < 1)
    n = 25;
  elseif (~(isreal (n) && isscalar (n)))
    error ("list_primes: N must be a real scalar");
  elseif (n < 1)
    p = [];
    return;
  end
  % From the sixth on, prime number n is below n (log n + log log n).
  bound = max (double (n), 6);
  p = primes (ceil (bound * (log (bound) + log (log (bound)))))(1:floor (n));
end
