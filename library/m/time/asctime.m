% text = asctime (tm)
%
% Write a time, as localtime describes one, in the form "Thu Sep 07 15:38:09 2000\n".
function text = asctime (tm)
  if nargin < 1
    print_usage ();
  end
  text = strftime ("%a %b %d %T %Y%n", tm);
end
