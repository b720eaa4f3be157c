function x = synthesis (y, settings)
  % x = synthesis (y, settings)
  %
  % Put a signal together from the middle of each frame of the transform made by stft.

  if (nargin != 2)
    print_usage ();
  elseif (numel (settings) != 3)
    error ("synthesis: SETTINGS must hold the width, the step and the window type");
  end
  weights = frame_window ("synthesis", settings(3), settings(1));
  middle = fix ((settings(1) - settings(2)) / 2) + (1:settings(2));
  frames = real (ifft (y, [], 1));
  x = (frames(middle,:) ./ weights(middle))(:);
end
