% link = linkprop (h, names)
%
% Keep some properties of several objects equal, starting from those of the first, for as long as
% link exists.
function link = linkprop (h, names)
  if (nargin ~= 2)
    print_usage ();
  elseif (numel (h) < 2 || ~all (ishghandle (h)))
    error ("linkprop: H must hold at least two graphics handles");
  end
  h = h(:).';
  names = lower (cellstr (names)(:).');
  for name = names
    set (h(2:end), name{1}, get (h(1), name{1}));
    arrayfun (@(object) addlistener (object, name{1}, {@follow, h, name{1}}), h);
  end
  link = onCleanup (@() unlink_all (h, names));
end

% An object that already agrees is left alone, which ends the chain of listeners.
function follow (leader, ~, h, name)
  value = get (leader, name);
  for object = h(ishghandle (h))
    if (~isequaln (get (object, name), value))
      set (object, name, value);
    end
  end
end

function unlink_all (h, names)
  for name = names
    arrayfun (@(object) dellistener (object, name{1}, {@follow, h, name{1}}), h(ishghandle (h)));
  end
end
