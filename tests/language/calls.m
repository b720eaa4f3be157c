% Parameters, results and what a function knows of its call.
1;
function varargout = counts (first, varargin)
  varargout = {nargin, nargout, numel(varargin)};
end
function [a, b, c] = wanted ()
  [a, b, c] = deal (isargout (1:3));
end
function name = second_name (~, b)
  name = inputname (2);
end
function y = early (x)
  y = 1;
  if (x) return; end
  y = 2;
end
function y = unset ()
end
function checked (varargin)
  narginchk (1, 2);
end

[inputs, outputs, rest] = counts (1, 2, 3);
assert ([inputs, outputs, rest], [3, 3, 2]);
[~, flags] = wanted ();
assert (flags, [false, true, false]);
assert (second_name (1, flags), "flags");
assert ([early(true), early(false)], [1, 2]);
assert ([nargin("counts"), nargout("counts"), nargin(@early), nargout("wanted")], [-2, -1, 1, 3]);
fail ("early (1, 2)", "called with too many inputs");
fail ("[a, b] = early (1)", "called with too many outputs");
fail ("x = unset ()", "undefined");
fail ("checked ()", "not enough input arguments");
fail ("checked (1, 2, 3)", "too many input arguments");
