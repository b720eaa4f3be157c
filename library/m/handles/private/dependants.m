% handles = dependants (object)
%
% What goes when an object is deleted or cleared: its children, legend and colour bar.
function handles = dependants (object)
  handles = object.children;
  if (strcmp (object.type, "axes"))
    companions = [object.legend; object.colorbar];
    handles = [handles; companions(ishghandle (companions))];
  end
end
