function [response, frequencies] = freqz (b, varargin)
  % [h, w] = freqz (b, a, n)
  % [h, w] = freqz (b, a, n, "whole")
  % h = freqz (b, a, w)
  % [h, f] = freqz (..., rate)
  %
  % The response of the filter b / a at n frequencies (512 by default) around half
  % or the whole of the unit circle, or at those in w. With a sampling rate they
  % are in hertz. With no outputs, plot the response.

  if (nargin < 1 || nargin > 5)
    print_usage ();
  end
  is_word = cellfun ("isclass", varargin, "char");
  numbers = varargin(! is_word);
  settings = {1, 512, 2 * pi};
  given = ! cellfun ("isempty", numbers);
  settings(given) = numbers(given);
  [a, n, rate] = settings{1:3};
  if (isempty (b))
    b = 1;
  end
  if (any (is_word))
    whole = strcmp (varargin{find (is_word, 1)}, "whole");
  else
    whole = ! (isreal (b) && isreal (a));
  end

  if (isscalar (n))
    points = n * (2 - whole);
    f = rate * (0:n-1)' / points;
    h = circle_values (b, points)(1:n) ./ circle_values (a, points)(1:n);
  else
    f = n;
    delay = exp (-2i * pi * f / rate);
    h = polyval (b(end:-1:1), delay) ./ polyval (a(end:-1:1), delay);
  end

  if (nargout > 0)
    response = h;
    frequencies = f;
  else
    normalized = numel (given) < 3 || ! given(3);
    freqz_plot (f / merge (normalized, pi, 1), h, normalized);
  end
end

function values = circle_values (coefficients, points)
  % Coefficients a whole turn apart meet the same root of unity.
  coefficients(end+1:points*ceil (end / points)) = 0;
  values = fft (sum (reshape (coefficients, points, []), 2), [], 1);
end
