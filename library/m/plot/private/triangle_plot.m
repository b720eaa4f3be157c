% h = triangle_plot (caller, args, style)
%
% Draw trisurf or trimesh.
function h = triangle_plot (caller, args, style)
  [ax, data, rest] = split_data (caller, args, 3:5);
  if (numel (data) == 3)
    h = triplot (args{:});
    return;
  end
  h = patch (begin_plot (ax, space_view (3){:}), "faces", data{1},
             "vertices", [data{2}(:), data{3}(:), data{4}(:)], "facevertexcdata", data{end}(:),
             style{:}, rest{:});
end
