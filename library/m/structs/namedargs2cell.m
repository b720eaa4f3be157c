% c = namedargs2cell (s)
%
% A row of the names and values of the fields of a scalar struct, alternating.
function c = namedargs2cell (s)
  if (nargin < 1)
    print_usage ();
  elseif (~isstruct (s) || ~isscalar (s))
    error ("namedargs2cell: S must be a scalar structure");
  end
  c = reshape ([fieldnames(s), struct2cell(s)].', 1, []);
end
