% [field, derivative] = vector_field (caller, given)
%
% The components of a 2-D or 3-D field, which may follow their grid in given, and a
% function derivative (component, axis) that differentiates one of them.
function [field, derivative] = vector_field (caller, given)
  count = merge (mod (numel (given), 3) == 0, 3, 2);
  field = given(end-count+1:end);
  if (~size_equal (field{:}) || ndims (field{1}) ~= count)
    error ("%s: the components must be %d-D arrays of one size", caller, count);
  end
  dims = [2, 1, 3];
  spacings = {1, 1, 1};
  for axis = 1:numel (given) - count
    grid = given{axis};
    if (~isvector (grid))
      line = {1, 1, 1};
      line{dims(axis)} = ":";
      grid = grid(line{:});
    end
    spacings{axis} = grid(:);
  end
  derivative = @(k, axis) partial_derivative (caller, field{k}, spacings{axis}, dims(axis));
end
