% [parent, data, pairs] = split_primitive (caller, args)
%
% Separate the arguments of line, patch and the like into the axes or group (perhaps
% empty), the leading arrays, and the properties.
function [parent, data, pairs] = split_primitive (caller, args)
  [parent, args] = __plt_get_axis_arg__ (caller, args{:});
  count = find ([cellfun("isclass", args, "char") | cellfun("isclass", args, "struct"), true],
                1) - 1;
  data = args(1:count);
  pairs = args(count+1:end);
end
