% Draw a gallery of figures into a folder:  ottava examples/gallery.m FOLDER [png|svg|pdf]
1;

function styled_lines ()
  t = linspace (0, 4 * pi, 200);
  plot (t, exp (-t / 5) .* cos (2 * t), t, exp (-t / 5), "k--", t(1:10:end), sin (t(1:10:end)) / 2,
        "ro");
  grid on;
  title ('Damped motion, e^{-t/\tau} cos(\omega_0t)');
  xlabel ("Time (s)");
  ylabel ('x_1 (\mum)');
  legend ("signal", "envelope", "a < b & c");
end

function log_axes ()
  h = logspace (-4, 0, 9);
  loglog (h, h, "s-", h, h .^ 2, "d-", h, h .^ 4, "^-", "markerfacecolor", "auto");
  grid on;
  xlabel ("Step");
  ylabel ("Error");
  legend ({"Euler", "Heun", "Runge-Kutta"}, "location", "best");
end

function panels ()
  x = 0:0.1:6;
  for k = 1:4
    subplot (2, 2, k);
    plot (x, 10 ^ k * sin (k * x), "linewidth", 1.5);
    title (sprintf ("Mode %d", k));
    xlabel ("x");
    ylabel ("u");
  end
end

function bars ()
  bar ([3, 5, 2; 4, 1, 6; 2, 2, 3; 5, 4, 1]);
  xticklabels ({"north", "east", "south", "west"});
  legend ("2023", "2024", "2025", "location", "northeastoutside");
end

function stacked_bars ()
  barh ([3, 5; 4, 1; 2, 2], "stacked");
end

function histogram_of_draws ()
  hist (randn (5000, 1), 30);
end

function coloured_points ()
  points = randn (200, 2);
  scatter (points(:, 1), points(:, 2), 80 * rand (200, 1) + 10, sum (points, 2), "filled");
  ylabel (colorbar (), "x + y");
end

function stems_and_stairs ()
  subplot (2, 1, 1);
  stem (0:20, sinc ((0:20) / 3), "filled");
  subplot (2, 1, 2);
  stairs (cumsum (rand (15, 1)));
end

function error_bars ()
  errorbar (1:8, sqrt (1:8), 0.1 + rand (1, 8) / 5, "-o");
end

function areas ()
  area (1:6, [1, 2, 3, 3, 2, 1; 2, 1, 1, 2, 3, 3].');
end

function shapes ()
  fill (cosd (0:144:720), sind (0:144:720), [1, 0.8, 0.2]);
  rectangle ("position", [-1, -1, 2, 2], "curvature", [1, 1], "edgecolor", "b");
  text (0, 0, "centre", "horizontalalignment", "center");
  axis equal;
end

function flow ()
  [x, y] = meshgrid (-2:0.25:2);
  quiver (x, y, -y - x / 3, x - y / 3);
  axis image;
end

function contour_lines ()
  contour (peaks (), -6:2:8, "showtext", "on");
end

function contour_bands ()
  contourf (peaks (), 12);
  colorbar ();
end

function cells ()
  pcolor (peaks (15));
  shading interp;
  colormap (turbo ());
  colorbar ("south");
end

function matrix_image ()
  imagesc (magic (8));
  axis square;
  colorbar ();
end

function helix ()
  t = 0:0.05:8 * pi;
  plot3 (cos (t), sin (t), t);
  grid on;
  xlabel ("x");
  ylabel ("y");
  zlabel ("height");
end

function surface_with_contours ()
  surfc (peaks (30));
end

function wire_grid ()
  [x, y] = meshgrid (-8:0.6:8);
  mesh (x, y, sinc (hypot (x, y) / pi));
end

function lit_sphere ()
  sphere (40);
  axis equal;
  shading interp;
  camlight ();
end

function triangles ()
  angles = 0:45:315;
  trisurf ([(2:9).', [3:9, 2].', ones(8, 1)], [0, cosd(angles)], [0, sind(angles)],
           [1, zeros(1, 8)],
           [0, angles]);
end

function two_scales ()
  x = 0:0.1:10;
  ax = plotyy (x, sin (x), x, 100 * exp (-x / 3));
  ylabel (ax(1), "Signal");
  ylabel (ax(2), "Power");
end

function rose_curve ()
  theta = linspace (0, 2 * pi, 400);
  polar (theta, abs (cos (2 * theta)));
end

function shares ()
  pie ([4, 2, 1, 3], [0, 1, 0, 0]);
end

[folder, format] = [argv().', {"png"}]{1:2};
[~] = mkdir (folder);
rand ("state", 1);
randn ("state", 1);
for name = {"styled_lines", "log_axes", "panels", "bars", "stacked_bars", "histogram_of_draws", ...
            "coloured_points", "stems_and_stairs", "error_bars", "areas", "shapes", "flow", ...
            "contour_lines", "contour_bands", "cells", "matrix_image", "helix", ...
            "surface_with_contours", "wire_grid", "lit_sphere", "triangles", "two_scales", ...
            "rose_curve", "shares"}
  figure ();
  feval (name{1});
  print (fullfile (folder, [name{1}, ".", format]));
  close ();
end
