function [weights, type] = frame_window (caller, type, width)
  % [weights, type] = frame_window (caller, type, width)
  %
  % The window of stft, by name or by number, and its number.

  if (ischar (type))
    type = find (strcmpi (type, {"hanning", "hamming", "rectangle"}));
  end
  if (! (isscalar (type) && any (type == 1:3)))
    error ("%s: unknown window type", caller);
  end
  windows = {@hanning, @hamming, @(n) ones(n, 1)};
  weights = windows{type} (width);
end
