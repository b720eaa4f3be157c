function c = add_polynomials (a, b)
  % c = add_polynomials (a, b)
  %
  % The sum of two rows of coefficients of any lengths.

  c = [zeros(1, numel (b) - numel (a)), a] + [zeros(1, numel (a) - numel (b)), b];
end
