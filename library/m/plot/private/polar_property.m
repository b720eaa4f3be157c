% result = polar_property (caller, name, args)
%
% Set or read the ticks or labels of axes that polar has drawn.  The result is a cell with the value read.
function result = polar_property (caller, name, args)
  [ax, args] = target_axes (caller, args);
  result = {};
  if (~isprop (ax, name))
    error ("%s: the axes must hold a polar plot", caller);
  elseif (isempty (args))
    result = {get(ax, name)};
  elseif (isscalar (args) && endsWith (name, "label"))
    count = numel (get (ax, name));
    set (ax, name, padded_labels (args{1}, count)(1:count));
  elseif (isscalar (args) && isnumeric (args{1}))
    set (ax, name, args{1});
  else
    error ("Octave:invalid-fun-call", "Invalid call to %s: give one list", caller);
  end
end
