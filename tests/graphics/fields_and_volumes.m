% Normals, light, streamlines and cuts through volumes.
[nx, ny, nz] = surfnorm ([1, 2; 2, 5]);
assert ([nx, ny, nz], [-2, -2, -2, -6, 2, 2; -6, -6, -2, -6, 2, 2]);
assert (diffuse ([0, 0], [0, 0], [2, -1], [0, 3, 4]), [0.8, 0], 1e-15);
assert (specular (0, 0, 1, [1, 0, 1], [180, 45]), 1, 1e-14);

[x, y] = meshgrid (0:3);
assert (stream2 (x, y, 1 + 0 * x, 0 * y, [1, 9], [0.5, 1], 0.7), {[1, 0.5; 1.7, 0.5; 2.4, 0.5], []}, 1e-14);
assert (stream2 (x, y, 2 * x, y, 1, 0.5, [0.5, 2]){1}, [1, 0.5; 1.4872, 0.6118], 1e-4);
assert (stream2 (x, y, 0 * x, 0 * y, 1, 1), {[1, 1]});
flow = ones (2, 3, 4);
assert (stream3 (0 * flow, 0 * flow, flow, 3, 2, 1, 1){1}, [3, 2, 1; 3, 2, 2; 3, 2, 3; 3, 2, 4]);

[x, y, z] = meshgrid (1:3, 1:2, 1:4);
v = x + 10 * y + 100 * z;
assert (isocolors (v, [2.5, 1, 3]), 312.5, 1e-12);
assert (isonormals (x, y, z, v, [2.5, 1, 3]), -4 * [1, 10, 100], 1e-12);
assert (reducevolume (v, [2, 1, 3]), v(:, [1, 3], [1, 4]));
[faces, vertices, colours] = isosurface (z, 2.5, x, "noshare");
assert (colours, vertices(:, 1), 1e-14);
assert (numel (faces), rows (vertices));
assert (all (isosurface (z).vertices(:, 3) == 2.5));

figure ("visible", "off");
h = slice (v, 2, [], 1.5);
assert (get (h(2), "cdata"), v(:, :, 1) + 50, 1e-12);
assert (get (streamline (flow, flow, flow, 1, 1, 1), "zdata")(1), 1);
assert (get (streamline (x(:, :, 1), y(:, :, 1), 1, 1), "zdata"), []);
assert (get (surfl (1:2, 1:2, zeros (2), [0, 0, 1], [0, 1, 0, 1]), "cdata"), ones (2));
[azimuth, elevation] = lightangle (lightangle (-120, 30));
assert ([azimuth, elevation], [-120, 30], 1e-12);
camorbit (30, 10);
assert (view (), [-7.5, 40]);
campos (camtarget () + [5, 0, 0]);
assert ({view(), campos("mode")}, {[90, 0], "manual"});
