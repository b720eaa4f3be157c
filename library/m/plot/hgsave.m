% hgsave (file)
% hgsave (h, file, format)
%
% Save graphics objects, by default the current figure, for hgload.  format is an option of save.
function hgsave (varargin)
  if (nargin > 0 && ischar (varargin{1}))
    varargin = [{gcf()}, varargin];
  end
  if (numel (varargin) < 2 || ~all (ishghandle (varargin{1})))
    print_usage ();
  end
  [h, file, format] = [varargin, {"-binary"}]{1:3};
  [~, ~, extension] = fileparts (file);
  % This is the name under which GNU Octave keeps a figure.
  s_oct40 = arrayfun (@hdl2struct, h);
  save (format, [file, merge(isempty (extension), ".ofig", "")], "s_oct40");
end
