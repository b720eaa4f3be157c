% linkaxes (handles)
% linkaxes (handles, which)
%
% Keep the limits of several axes equal.  which is "xy" (the default), "x", "y" or "off".
function linkaxes (handles, which)
  if (nargin < 1)
    print_usage ();
  elseif (nargin < 2)
    which = "xy";
  end
  if (~all (isaxes (handles)) || ~any (strcmp (which, {"x", "y", "xy", "off"})))
    error ('linkaxes: give axes handles, and "x", "y", "xy" or "off"');
  end
  for name = {"xlim", "ylim"}
    arrayfun (@(h) dellistener (h, name{1}), handles);
    if (any (which == name{1}(1)))
      limits = vertcat (get (handles, name){:});
      set (handles, name{1}, [min(limits(:, 1)), max(limits(:, 2))]);
      arrayfun (@(h) addlistener (h, name{1}, {@follow, handles, name{1}}), handles);
    end
  end
end

function follow (leader, ~, handles, name)
  limits = get (leader, name);
  for h = handles(isaxes (handles))(:).'
    store_field (h, name, limits);
  end
end
