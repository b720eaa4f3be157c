% [demos, numbers] = demo_blocks (caller, name, n)
%
% The code of each demo block in a file, and the numbers of those to use: all, or n.
function [demos, numbers] = demo_blocks (caller, name, n)
  [code, starts] = test (name, "grabdemo");
  demos = {};
  if (isequal (starts, -1))
    warning ("%s: no function %s found", caller, name);
  elseif (isempty (starts))
    warning ("%s: no example available for %s", caller, name);
  else
    demos = mat2cell (code, 1, diff (starts));
  end
  numbers = 1:numel (demos);
  if (nargin < 3)
    return;
  elseif (ischar (n))
    n = str2double (n);
  end
  if (~(isreal (n) && isscalar (n) && n == fix (n)))
    error ("%s: N must be a scalar integer", caller);
  elseif (n > numel (demos) && ~isempty (demos))
    warning ("%s: only %d examples available for %s", caller, numel (demos), name);
  end
  numbers = numbers(n <= 0 | numbers == n);
end
