% axis ([x_low, x_high, y_low, y_high, ...])
% axis option ...
% limits = axis ()
% axis (ax, ...)
%
% Set or read the limits and shape of axes.  The options are auto, manual, tight, padded,
% tickaligned; equal, image, square, normal, vis3d; on, off; ij, xy; nolabel, label and tic.
function limits = axis (varargin)
  [ax, args] = target_axes ("axis", varargin);
  names = {"xlim", "ylim", "zlim", "clim"};
  if (isempty (args))
    limits = [get(ax, names(1:2 + ~isequal (get (ax, "view"), [0, 90]))){:}];
  end
  for k = 1:numel (args)
    if (ischar (args{k}))
      set (ax, option_properties (ax, lower (args{k})){:});
    elseif (any (numel (args{k}) == [2, 4, 6, 8]))
      set (ax, names(1:numel (args{k}) / 2), num2cell (reshape (args{k}, 2, []), 1));
    else
      error ("axis: LIMITS vector must have 2, 4, 6, or 8 elements");
    end
  end
end

function pairs = option_properties (ax, option)
  switch (option)
    case {"on", "off"}
      pairs = {"visible", option};
    case {"ij", "xy"}
      pairs = {"ydir", merge(option(1) == "i", "reverse", "normal")};
    case "equal"
      pairs = {"dataaspectratio", [1, 1, 1], "plotboxaspectratio", [1, 1, 1]};
      if (all (strcmp (get (ax, {"xlimmode", "ylimmode"}), "manual")))
        pairs(3:4) = {"plotboxaspectratiomode", "auto"};
      elseif (abs (get (ax, "view")(2)) == 90)
        pairs{4} = getpixelposition (ax)([3, 4, 4]);
      end
    case "image"
      pairs = [{"dataaspectratio", [1, 1, 1], "plotboxaspectratiomode", "auto"}, ...
               option_properties(ax, "tight")];
    case "square"
      pairs = {"plotboxaspectratio", [1, 1, 1], "dataaspectratiomode", "auto"};
    case "vis3d"
      pairs = {"plotboxaspectratiomode", "manual", "cameraviewanglemode", "manual"};
    case {"normal", "fill"}
      pairs = {"plotboxaspectratiomode", "auto", "dataaspectratiomode", "auto"};
    case {"tight", "padded", "tickaligned"}
      pairs = [each("xyz", "limitmethod", option), each("xyz", "limmode", "auto")];
    case "manual"
      pairs = each ("xyz", "limmode", "manual");
    case "nolabel"
      pairs = each ("xyz", "ticklabel", {});
    otherwise
      pairs = partial_option (option);
  end
end

% auto, label and tic may be followed by the axes that they apply to.
function pairs = partial_option (option)
  word = regexp (option, '^(auto|label|tic)(?= ?[xyz]*$)', "match", "once");
  chosen = strtrim (option(numel (word)+1:end));
  chosen = merge (isempty (chosen), "xyz", chosen);
  others = setdiff ("xyz", chosen);
  switch (word)
    case "auto"
      pairs = [each(chosen, "limmode", "auto"), each(chosen, "limitmethod", "tickaligned")];
    case "label"
      pairs = [each(chosen, "ticklabelmode", "auto"), each(others, "ticklabel", {})];
    case "tic"
      pairs = [each(chosen, "tickmode", "auto"), each(others, "tick", [])];
    otherwise
      error ("axis: unknown option '%s'", option);
  end
end

function pairs = each (letters, suffix, value)
  pairs = {};
  for k = 1:numel (letters)
    pairs = [pairs, {[letters(k), suffix], value}];
  end
end
