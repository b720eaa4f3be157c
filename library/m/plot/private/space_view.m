% pairs = space_view (dimensions)
%
% The properties with which axes begin for a plot in two or three dimensions.
function pairs = space_view (dimensions)
  pairs = {};
  if (dimensions == 3)
    pairs = {"view", [-37.5, 30], "box", "off", "xgrid", "on", "ygrid", "on", "zgrid", "on"};
  end
end
