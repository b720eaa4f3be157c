assert (datenum (0, 1, 1), 1);
assert (datenum (2024, 14, 0), datenum (2025, 1, 31));
days = [1:97:800000]';
assert (datenum (datevec (days)), days);
assert (datevec (datenum (2024, 2, 29, 12, 0, 0)), [2024, 2, 29, 12, 0, 0]);

moment = datenum (2031, 3, 9, 17, 4, 5.25);
assert (datestr (moment), "09-Mar-2031 17:04:05");
assert (datestr (moment, "dddd, mmmm dd 'yy (QQ) HH:MM:SS.FFF PM"), ...
        "Sunday, March 09 '31 (Q1)  5:04:05.250 PM");
assert (datestr (floor (moment) + [0; 1], 29), ["2031-03-09"; "2031-03-10"]);

assert (datevec ("09.03.31 5:04 PM", "dd.mm.yy HH:MM PM", 2000), [2031, 3, 9, 17, 4, 0]);
assert (datevec ({"2031-03-09T17:04:05"; "March 9, 2031"}), [2031, 3, 9, 17, 4, 5; 2031, 3, 9, 0, 0, 0]);
fail ("datevec ('13/02/2031')", "13/02/2031");

assert (weekday (moment), 1);
assert (eomday ([1900, 2000, 2024], 2), [28, 29, 29]);
assert (addtodate (datenum (2024, 1, 31), 1, "month"), datenum (2024, 2, 29));
assert (etime ([2024, 3, 1, 0, 0, 0], [2024, 2, 28, 23, 59, 59.5]), 86400.5);
assert (strftime ("%F %T", gmtime (1e9)), "2001-09-09 01:46:40");
assert (mktime (localtime (1e9 + 0.5)), 1e9 + 0.5);

watch = tic ();
pause (0.01);
assert (toc (watch) >= 0.01);
