function echo (varargin)
  % echo off
  % echo off all
  % echo name off
  %
  % Keep commands from being shown as they run. They never are, so "echo on" is an error.

  if (! iscellstr (varargin) || nargin > 2)
    print_usage ();
  elseif (! any (strcmp (varargin, "off")))
    error ("echo: showing commands as they run is not supported");
  end
end
