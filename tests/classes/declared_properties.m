addpath (fullfile (fileparts (mfilename ("fullpath")), "fixtures"));

sensor = Sensor ();
assert ({sensor.readings, sensor.label}, {zeros(1, 0, "single"), ""});
sensor.readings = [1; 2];
sensor.readings(end + 1) = 3;
assert (sensor.readings, single ([1 2 3]));
fail ("sensor.gain = -1", "positive");
fail ("sensor.gain = [1 2]", "size 1x1");
fail ("sensor.label = {}", "class char");
assert (sensor.gain, 1);
display (sensor)

Sensor.count ();
assert (Sensor.count (), 2);
clear all
assert (Sensor.count (), 1);
