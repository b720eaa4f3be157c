% text = ctime (seconds)
%
% Write the local time that lies so many seconds after the start of 1970, as asctime does.
function text = ctime (seconds)
  if nargin < 1
    print_usage ();
  end
  text = asctime (localtime (seconds));
end
