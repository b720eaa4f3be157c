% h = set_label (name, args)
%
% Set the text, and perhaps more properties, of the title or an axis label.
function h = set_label (name, args)
  [ax, args] = target_axes (name, args);
  if (mod (numel (args), 2) ~= 1)
    error ("Octave:invalid-fun-call", "Invalid call to %s: give a string, then any properties",
           name);
  end
  h = get (ax, name);
  set (h, "string", args{:});
end
