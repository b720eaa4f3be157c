1;
function varargout = forward (f, varargin)
  [varargout{1:nargout}] = f (varargin{:});
end
function varargout = forward_sized (f, varargin)
  varargout = cell (1, nargout);
  [varargout{:}] = f (varargin{:});
end
function nothing ()
end

for pass = 1:3
  forward (@size, ones (2, 3));
  assert (ans, [2 3]);
  forward_sized (@numel, 1:4);
  assert (ans, 4);
  forward (@nothing);
  assert (ans, 4);
  [m, n] = forward (@size, ones (2, 3));
  assert ([m, n], [2 3]);
end

kept = {5, 6};
[kept{[]}] = nothing ();
assert (kept, {5, 6});
