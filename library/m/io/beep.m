% beep ()
%
% Ring the terminal's bell.
function beep ()
  puts ("\a");
end
