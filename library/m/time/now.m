% t = now ()
%
% Give the local date and time as a serial day number (see datenum).
function t = now ()
  t = datenum (clock ());
end
