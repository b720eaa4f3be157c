% h = text (x, y, string)
% h = text (x, y, z, string)
% h = text (..., name, value, ...)
%
% Put text at points of the current axes.  Several points take one string each, or all
% the same one.  TeX symbols, subscripts and superscripts are understood.
function varargout = text (varargin)
  [parent, args] = __plt_get_axis_arg__ ("text", varargin{:});
  count = find ([~cellfun("isnumeric", args), true], 1) - 1;
  if (count == 0)
    varargout = {__go_create__("text", parent, args)}(1:nargout);
    return;
  elseif (~any (count == [2, 3]) || numel (args) == count)
    print_usage ();
  end
  place = [args(1:count), {0}];
  [mismatch, x, y, z] = common_size (place{1}(:), place{2}(:), place{3}(:));
  strings = args(count + 1);
  if (numel (x) ~= 1)
    strings = cellstr (strings{1});
  end
  if (mismatch || ~any (numel (strings) == [1, numel(x)]))
    error ("text: the numbers of coordinates and of strings must match");
  end
  h = zeros (numel (x), 1);
  for k = 1:numel (x)
    % The position comes last, since it is in whatever units the properties choose.
    pairs = [{"string", strings{min(k, end)}}, args(count+2:end), {"position", [x(k), y(k), z(k)]}];
    h(k) = __go_create__ ("text", parent, pairs);
  end
  varargout = {h}(1:nargout);
end
