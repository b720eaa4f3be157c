% The published times of pc8 and pc2 are for 10000 passes. The first few, in which core fills, are
% left out by taking the difference between two shorter runs, far enough apart to even out the
% clean-ups of priorities.
addpath (fullfile (fileparts (mfilename ("fullpath")), "..", "..", "..", "examples", "gier"));
published = [659.797, 612.932; 689.896, 642.808; 729.221, 679.751; 5649.694, 5649.645; 5908.468, 5895.573; 159.165, 152.656];
simulate = @(passes) [assignment_loops(0:40:800, passes)(17:21,:); assignment_loops(160, passes)];
seconds = 10000 * (simulate (300) - simulate (20)) / 280;
gains = @(times) 100 * (1 - times(:,2) ./ times(:,1));
in_core = [1, 2, 3, 6];

assert (seconds, published, -0.03);
assert (gains (seconds(in_core,:)), gains (published(in_core,:)), 0.5);
cliff = seconds(4,:) ./ seconds(3,:);
assert (all (cliff > 7 & cliff < 8.5));
assert (all (gains (seconds(4:5,:)) < 2));
