% tf = ishghandle (h)
%
% Whether each element is the handle of a graphics object.
function tf = ishghandle (h)
  if (nargin < 1)
    print_usage ();
  end
  tf = false (size (h));
  if (isnumeric (h) && isreal (h))
    store = objects ();
    for k = 1:numel (h)
      tf(k) = ~isnan (h(k)) && isKey (store, double (h(k)));
    end
  elseif (~isempty (h))
    tf = false;
  end
end
