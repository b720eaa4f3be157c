% store_field (h, name, ..., value)
%
% Write one field of a stored object, with none of the checks and effects of set.
function store_field (h, varargin)
  store = objects ();
  store(h) = setfield (store(h), varargin{:});
end
