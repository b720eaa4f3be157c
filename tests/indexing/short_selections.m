% Short selections, which have a way of their own, agree with subsref and subsasgn.
1;

function result = outcome (f, varargin)
  try
    result = f (varargin{:});
    result = {result, class(result), size(result)};
  catch
    result = "error";
  end
end

function x = with_one (x, i, value)
  x(i) = value;
end

function x = with_two (x, i, j, value)
  x(i, j) = value;
end

warning ("off", "all");
numbers = {1:6, (1:6)', reshape(1:6, 2, 3), zeros(1, 0), reshape(1:8, 2, 2, 2)};
bases = {};
for k = 1:numel (numbers)
  x = numbers{k}(:, :, :) + 96;
  bases = [bases, {x, char(x), mod(x, 2) == 0, num2cell(x)}];
end
subscripts = {2, 7, ":", 1:2, 3:-1:1, 2:2:6, 5:7, 0:1, [2, 1], [1; 1], [1, 2; 2, 1], [1, 1.5], ...
              [], zeros(1, 0), zeros(0, 1), [true, false], [false; true; true], false(1, 2), ...
              true(2, 3), false(0, 0), [true(1, 6), false]};
values = {5, "z", true, [7, 8], [7; 8], "yz", [1, 2; 3, 4], zeros(1, 0), [true, false]};

for x = bases
  for i = subscripts
    at = substruct ("()", i);
    assert (outcome (@(x, i) x(i), x{1}, i{1}), outcome (@subsref, x{1}, at));
    for value = values
      assert (outcome (@with_one, x{1}, i{1}, value{1}), outcome (@subsasgn, x{1}, at, value{1}));
    end
  end
end
for x = bases([1, 6, 9, 11, 12])
  for i = subscripts([1:5, 9, 10, 13, 16])
    for j = subscripts([1:4, 9, 14, 16, 17])
      at = substruct ("()", [i, j]);
      assert (outcome (@(x, i, j) x(i, j), x{1}, i{1}, j{1}), outcome (@subsref, x{1}, at));
      for value = values([1, 2, 4, 5, 7])
        assert (outcome (@with_two, x{1}, i{1}, j{1}, value{1}), outcome (@subsasgn, x{1}, at, value{1}));
      end
    end
  end
end

operands = {"ab", "a", ["a"; "b"], "", [true, false], true, [97, 0], 97, [1; 2]};
for a = operands
  for b = operands
    assert (outcome (@(a, b) {a - b, a == b, a .* b}, a{1}, b{1}),
            outcome (@(a, b) {minus(a, b), eq(a, b), times(a, b)}, a{1}, b{1}));
    assert (outcome (@(a, b) a * b, a{1}, b{1}), outcome (@mtimes, a{1}, b{1}));
    assert (outcome (@(a, b) {a & b, a | b}, a{1}, b{1}), outcome (@(a, b) {and(a, b), or(a, b)}, a{1}, b{1}));
  end
end
for b = {3, [3; 4], [], zeros(0, 1), [3, 4], true}
  assert (outcome (@(a, b) [a; b], [1; 2], b{1}), outcome (@vertcat, [1; 2], b{1}));
end
