% data = guidata (h)
% guidata (h, data)
%
% Read or replace the one value that is kept with the figure that holds h.
function data = guidata (h, data)
  if (nargin < 1)
    print_usage ();
  elseif (nargin == 2)
    setappdata (ancestor (h, "figure"), "__guidata__", data);
  else
    data = getappdata (ancestor (h, "figure"), "__guidata__");
  end
end
