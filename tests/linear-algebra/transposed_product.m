% A' * B does not form the transpose, but gives what forming it gives.
A = reshape (mod ((1:600) * 7, 11), 30, 20);
B = reshape (mod ((1:90) * 5, 13), 30, 3);
for left = {A, single(A), A + 2i * flipud(A), sparse(A), A > 4, A(:,1), zeros(30, 0), 3}
  for right = {B, B(:,1), A, B * 1i, 2}
    X = left{1};
    Y = right{1};
    conjugated = X';
    plain = X.';
    assert (X' * Y, conjugated * Y);
    assert (X.' * Y, plain * Y);
  end
end
fail ("A' * ones (4, 2)", "op1 is 20x30, op2 is 4x2");
