% example name
% example name n
% [code, starts] = example (...)
%
% Show the demo blocks of a file, or only number n, without running them.  With
% outputs, return their code and where each begins in it.
function [code, starts] = example (name, varargin)
  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  [demos, numbers] = demo_blocks ("example", name, varargin{:});
  if (nargout > 0)
    code = ["", demos{numbers}];
    starts = cumsum ([1, cellfun("numel", demos(numbers))]);
    return;
  end
  for k = numbers
    printf ("%s example %d:%s\n\n", name, k, demos{k});
  end
end
