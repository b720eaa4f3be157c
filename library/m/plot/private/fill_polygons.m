% h = fill_polygons (caller, args, dimensions)
%
% Draw fill or fill3.
function h = fill_polygons (caller, args, dimensions)
  [ax, args] = __plt_get_axis_arg__ (caller, args{:});
  starts = 1;
  while (starts(end) + dimensions <= numel (args) && isnumeric (args{starts(end)}))
    starts(end+1) = starts(end) + dimensions + 1;
  end
  if (isscalar (starts))
    error ("Octave:invalid-fun-call", "Invalid call to %s: give coordinates and a colour", caller);
  end
  ax = begin_plot (ax, space_view (dimensions){:});
  h = arrayfun (@(k) patch (ax, args{k:k+dimensions}, args{starts(end):end}), starts(1:end-1).');
end
