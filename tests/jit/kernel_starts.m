% Compiled code that starts kernels by itself gives what the interpreter gives, also
% once the sizes, the classes or the subscripts stop being the usual ones.
1;

function result = outcome (f, inputs)
  try
    result = f (inputs{:});
  catch problem
    result = problem.message;
  end
end

% Each case has a function of its own, which has met only the usual inputs.
function check (parameters, body, usual, unusual)
  persistent count = 0;
  for k = 1:rows (unusual)
    name = sprintf ("case_%d", ++count);
    eval (sprintf ("function y = %s (%s), %s; end", name, parameters, body));
    f = str2func (name);
    for pass = 1:1500
      before = f (usual{:});
    end
    first = outcome (f, unusual(k, :));
    for pass = 1:150
      last = outcome (f, unusual(k, :));
    end
    after = f (usual{:});
    was_enabled = jit_enable (false);
    assert ({before, after}, repmat ({f(usual{:})}, 1, 2));
    assert ({first, last}, repmat ({outcome(f, unusual(k, :))}, 1, 2));
    jit_enable (was_enabled);
  end
end

warning ("off", "Octave:noninteger-range-as-index");
rand ("state", 1);
[x, z, A] = deal (rand (1, 40), rand (60, 1), rand (30));
check ("y, z, k", "y(2:end) = y(2:end) / 2 + z(k:k + numel (y) - 2)'", {x, z, 3},
       {x, z, 22; x', z, 1; x, z, 23; x, z, 0; x, z, 1.5; single(x), z, 2});
check ("y, k", "y(k:2:end - 3 + k) = y(1:2:end - 2) + y(2)", {x, 1}, {x, 2; x, 3; x, 4; x(1:2), 1});
check ("y, k", "y(k+1:end, k) /= y(k, k); y(k, :) = 0.5 * y(k, :) - y(3, :)", {A, 3},
       {A, 29; A, 30; A, 1; A, 31; A(:, 1:29), 2; cat(3, A, A), 2});
check ("x, k", "y = x(end:-1:1) - max (x(1), 0.5) * abs (-k); y = y(1:k:end) .* cos (k)", {x, 2},
       {x', 3; A, 2; x, 50; x, -1; x, 0; [], 1; 7, 1});
check ("x, at", "y = x(at) - x(at + 1) * numel (at)", {x, 2:30},
       {x, 39:-2:1; x, 2:40; x, 1:0; x, 1.5:20; x, [1, 5]});
check ("x, least", "y = sqrt (x - least) + sqrt (least)", {x, 0}, {x, 0.5; x, -1; x * NaN, 0});
check ("x, k", "y = [sum(x(1:k) .^ 2), any(x(1:k) > 0.99), max(abs (x(1:k) - 2))]", {x, 30},
       {x, 1; x, 0; x, 41; x * NaN, 30; A, 100});
check ("x, k", "y = x(1:k) * int8 (3) - x(k)", {int8(100 * x), 30},
       {int8(100 * x), 1; x, 30; int16(x), 30});
check ("x, k", "y = x + 1; kept = y; y = y * k; y = y - kept", {x, 3}, {A, 2; x, x});
check ("x, k", "y = {x(1:k) * 2, sum(x(k+1:end) .^ 2), dot(x(1:k), x(1:k))}", {x, 20},
       {x, 0; x, 1; x', 0; x, 40; x', 40; A, 0});
s = struct ("a", x, "inner", struct ("b", x, "gain", 2));
check ("y, k", "y.inner.b(1:k) = y.a(2:k+1) * y.inner.gain; y.a(2:k) += y.inner.b(2:k)", {s, 30},
       {s, 40; setfield(s, "c", 1), 30; setfield(s, "a", x'), 30; [s, s], 30; setfield(s, "a", 1), 1});
check ("s, k", "y = s; y.a(1:k) = 0; y.a(2:k) -= s.a(2:k); y = {s, y}", {s, 30}, {s, 41});
check ("x, k", "global g; g = x; g(1:k) = g(1:k) + 1; y = x - g", {x, 30}, {x, 40; x, 41});
