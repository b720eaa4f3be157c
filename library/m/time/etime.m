% seconds = etime (later, earlier)
%
% Give the seconds between two date vectors, such as clock gives.
function seconds = etime (later, earlier)
  if nargin < 2
    print_usage ();
  end
  days = datenum (later(:, 1:3)) - datenum (earlier(:, 1:3));
  seconds = 86400 * days + (later(:, 4:6) - earlier(:, 4:6)) * [3600; 60; 1];
end
