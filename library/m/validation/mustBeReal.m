% mustBeReal (x)
%
% Raise an error unless x is real.
function mustBeReal (x)
  if (nargin < 1)
    print_usage ();
  elseif (~isreal (x))
    reject (inputname (1), "be real");
  end
end
