% h = streamline (paths)
% h = streamline (...)
%
% Add streamlines to axes: the results of stream2 or stream3, or those for the same arguments.
function varargout = streamline (varargin)
  [ax, args] = target_axes ("streamline", varargin);
  if (isscalar (args) && iscell (args{1}))
    paths = args{1};
  elseif (numel (args) >= 4)
    paths = stream_paths ("streamline", args, 2 + (ndims (args{end - 3 - (numel (args) > 5)}) == 3));
  else
    print_usage ();
  end
  h = zeros (0, 1);
  for path = paths(~cellfun ("isempty", paths))(:).'
    h(end+1, 1) = line (ax, num2cell (path{1}, 1){:}, "color", [0, 0, 1]);
  end
  varargout = {h}(1:nargout);
end
