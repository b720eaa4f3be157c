% __go_delete__ (handles)
%
% Delete graphics objects and all that is inside them.  This is what delete calls.
function __go_delete__ (handles)
  if (~all (ishghandle (handles(:)) & handles(:) ~= 0))
    error ("delete: invalid graphics handle");
  end
  arrayfun (@destroy, handles);
end

function destroy (h)
  store = objects ();
  if (~isKey (store, h) || strcmp (store(h).beingdeleted, "on"))
    return;
  end
  object = store(h);
  unwind_protect
    if (~isempty (object.deletefcn))
      store_field (h, "beingdeleted", "on");
      run_callback (object.deletefcn, h);
    end
  unwind_protect_cleanup
    arrayfun (@destroy, dependants (store(h)));
    if (isKey (store, object.parent))
      detach (h, object.parent);
    end
    remove (store, h);
  end_unwind_protect
end
