for style = {"long", "shorte", "longg", "shorteng", "bank", "rat", "hex", "+", "free"}
  format (style{1});
  disp (22 / 7), disp ([-1250.5, 0.125])
end
format default compact
x = {[1, 2]}
format
fixed_point_format (true);
disp ([1250.5, 2])
