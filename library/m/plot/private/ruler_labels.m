% result = ruler_labels (letter, args)
%
% Set or read the labels along one axis.  Setting them fixes the ticks, and leaves any that are over
% without a label, where the property itself would repeat the list.
function result = ruler_labels (letter, args)
  name = [letter, "ticklabel"];
  [ax, args] = target_axes ([name, "s"], args);
  if (isscalar (args) && (iscell (args{1}) || isnumeric (args{1})))
    args{1} = padded_labels (args{1}, numel (get (ax, [letter, "tick"])));
    set (ax, [letter, "tickmode"], "manual");
  end
  result = moded_property (name, [{ax}, args]);
end
