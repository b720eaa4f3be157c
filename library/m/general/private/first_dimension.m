% dim = first_dimension (x)
%
% The first dimension along which x has a length other than one.
function dim = first_dimension (x)
  for dim = 1:ndims (x)
    if (size (x, dim) ~= 1)
      return;
    end
  end
  dim = 1;
end
