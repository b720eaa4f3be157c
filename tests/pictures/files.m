% Figures become pixels and PDF, and images survive a round trip through a file.
figure ("position", [0, 0, 40, 20]);
axes ("position", [0, 0, 1, 1]);
image (cat (3, [1, 0], [0, 0], [0, 1]));
axis off;
pixels = getframe (gcf ()).cdata;
assert (size (pixels), [20, 40, 3]);
assert (squeeze (pixels(10, [10, 30], :)), uint8 ([255, 0, 0; 0, 0, 255]));

print ("figure", "-dpng", "-r192");
assert (size (imread ("figure.png")), [40, 80, 3]);
saveas (gcf (), "figure.pdf");
assert (fileread ("figure.pdf")(1:5), "%PDF-");

grey = uint16 ([0, 1000, 2000; 3000, 4000, 65535]);
imwrite (grey, "grey.png", "Alpha", fliplr (grey));
assert (nthargout ([1, 3], @imread, "grey.png"), {grey, fliplr(grey)});
imwrite (0.5 * ones (8, 8, 3), "flat.jpg", "Quality", 95);
assert (double (imread ("flat.jpg")), 128 * ones (8, 8, 3), 1);
assert (imfinfo ("flat.jpg").Format, "JPEG");
fail ("imread ('figure.pdf')", "cannot read 'figure.pdf'");
