% datetick ()
% datetick (axis, format)
%
% Label the ticks of axis "x" (the default), "y" or "z" as dates, in a format of datestr.
function datetick (varargin)
  [ax, args] = target_axes ("datetick", varargin);
  [~, args] = take_flag (args, {"keeplimits", "keepticks"});
  letter = "x";
  if (~isempty (args) && any (strcmpi (args{1}, {"x", "y", "z"})))
    letter = lower (args{1});
    args(1) = [];
  end
  ticks = get (ax, [letter, "tick"]);
  if (isempty (args))
    args = {"HH:MM", "mm/dd", "mmmyy", ...
            "yyyy"}(1 + nnz (max (ticks) - min (ticks) > [2, 180, 1800]));
  end
  set (ax, [letter, "tick"], ticks, [letter, "ticklabel"], cellstr (datestr (ticks(:), args{1})));
end
