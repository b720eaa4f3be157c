% text = date ()
%
% Give today's date in the form "07-Sep-2000".
function text = date ()
  text = datestr (now (), 1);
end
