function [centres, simplices, centre_of, faces, owners] = voronoi_vertices (caller, points)
  % [centres, simplices, centre_of, faces, owners] = voronoi_vertices (caller, points)
  %
  % The distinct circumcentres of the Delaunay simplices, and which belongs to each.
  % faces lists the faces of the simplices; owners has for each the simplex on either
  % side, or 0 for the outside.

  simplices = delaunayn (points);
  [count, width] = size (simplices);
  if (count == 0)
    error ("%s: the points must span all their dimensions", caller);
  end
  centres = __circumcentres__ (points, simplices);
  [~, kept, centre_of] = unique (round (centres / max (range (points, 1)) * 2 ^ 33), "rows");
  centres = centres(kept,:);

  faces = reshape (sort (simplices, 2)(:,nchoosek (1:width, width - 1)), [], width - 1);
  [faces, order] = sortrows (faces);
  simplex = mod (order - 1, count) + 1;
  repeats = [false; all(diff (faces, 1, 1) == 0, 2)];
  owners = [simplex, [simplex(2:end) .* repeats(2:end); 0]](! repeats,:);
  faces = faces(! repeats,:);
end
