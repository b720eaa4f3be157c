% demo name
% demo name n
%
% Show and run the demo blocks of a file, or only number n.
function demo (name, varargin)
  if (nargin < 1 || nargin > 2)
    print_usage ();
  end
  [demos, numbers] = demo_blocks ("demo", name, varargin{:});
  for k = numbers
    if (k > numbers(1))
      input ("Press <enter> to continue: ", "s");
    end
    printf ("%s example %d:%s\n\n", name, k, demos{k});
    [~, problem] = run_with_shared (demos{k}, struct ());
    if (~isempty (problem))
      printf ("%s example %d: failed\n%s\n", name, k, problem.message);
    end
  end
end
