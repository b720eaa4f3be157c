% store_field (h, name, ..., value)
%
% Write one field of a stored object, with none of the checks and effects of set.
function store_field (h, varargin)
  __go_store__ (h, setfield (__go_object__ (h), varargin{:}));
end
