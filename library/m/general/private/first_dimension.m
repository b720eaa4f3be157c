% dim = first_dimension (x)
%
% The first dimension along which x has a length other than one.
function dim = first_dimension (x)
  dim = find (size (x) ~= 1, 1);
  if (isempty (dim))
    dim = 1;
  end
end
