% value = checked_value (object, name, value)
%
% The form in which a property is stored, or an error if it cannot take the value.
function value = checked_value (object, name, value)
  persistent choices = property_choices ();
  if (isfield (choices, name))
    value = one_of (name, value, choices.(name));
  elseif (any (strcmp (name, {"xdata", "ydata", "zdata", "vertices", "faces"})))
    value = real_data (name, value);
    if (strcmp (object.type, "line") && ~isempty (value))
      value = value(:).';
    end
  elseif (numel (name) > 4 && strcmp (name(end-4:end), "color"))
    value = colour (name, value);
  elseif (any (strcmp (name, {"xlim", "ylim", "zlim", "clim"})))
    value = real_data (name, value)(:).';
    if (numel (value) ~= 2 || ~(value(1) <= value(2)))
      error ("set: %s must be two increasing numbers", name);
    end
  elseif (any (strcmp (name, {"xtick", "ytick", "ztick", "position", "view"})))
    value = real_data (name, value)(:).';
  elseif (any (strcmp (name, {"xticklabel", "yticklabel", "zticklabel", "string"})))
    value = label_text (value, name(1) ~= "s");
  elseif (any (strcmp (name, {"linewidth", "markersize", "fontsize", "rotation"})))
    value = real_data (name, value);
  elseif (any (strcmp (name, {"type", "beingdeleted", "internal"})))
    error ('set: "%s" is read-only', name);
  end
end

function choices = property_choices ()
  styles = {"-", "--", ":", "-.", "none"};
  groups = {"linestyle gridlinestyle minorgridlinestyle", styles;
            "marker", {"+", "o", "*", ".", "x", "|", "_", "s", "square", "d", "diamond", "^", ...
                       "v", ">", "<", "p", "pentagram", "h", "hexagram", "none"};
            "visible box clipping xgrid ygrid zgrid xminorgrid yminorgrid zminorgrid", ...
            {"on", "off"};
            "xminortick yminortick zminortick", {"on", "off"};
            "xscale yscale zscale", {"linear", "log"};
            "xdir ydir zdir", {"normal", "reverse"};
            "xlimmode ylimmode zlimmode climmode xtickmode ytickmode ztickmode", {"auto", "manual"};
            "horizontalalignment", {"left", "center", "right"};
            "verticalalignment", {"top", "cap", "middle", "baseline", "bottom"};
            "fontweight", {"normal", "bold", "light", "demi"};
            "fontangle", {"normal", "italic", "oblique"};
            "interpreter ticklabelinterpreter", {"tex", "latex", "none"};
            "nextplot", {"add", "new", "replace", "replacechildren"};
            "units paperunits", {"pixels", "normalized", "inches", "centimeters", "points", ...
                                 "characters", "data"}};
  for k = 1:rows (groups)
    for name = ostrsplit (groups{k, 1}, " ")
      choices.(name{1}) = groups{k, 2};
    end
  end
end

function value = one_of (name, value, allowed)
  if (~ischar (value) && isscalar (value) && isreal (value) && strcmp (allowed{1}, "on"))
    value = merge (value ~= 0, "on", "off");
  end
  matches = ischar (value) & strcmpi (value, allowed);
  if (ischar (value) && ~any (matches))
    matches = strncmpi (value, allowed, max (numel (value), 1));
  end
  if (nnz (matches) ~= 1)
    error ("set: invalid value for %s: it must be one of %s", name, strjoin (allowed, " "));
  end
  value = allowed{matches};
end

function value = real_data (name, value)
  if (~isnumeric (value) && ~islogical (value))
    error ("set: %s must be numeric", name);
  end
  value = full (real (double (value)));
end

function value = colour (name, value)
  if (isnumeric (value) && any (numel (value) == [3, 4]) && all (value >= 0 & value <= 1))
    value = double (value(1:3)(:).');
    return;
  elseif (ischar (value))
    value = lower (value);
    named = strcmp (value, {"k", "b", "g", "c", "r", "m", "y", "w"}) ...
            | strcmp (value, {"black", "blue", "green", "cyan", "red", "magenta", "yellow", ...
                              "white"});
    if (any (named))
      value = double (bitget (find (named) - 1, 3:-1:1));
      return;
    elseif (~isempty (regexp (value, '^#([0-9a-f]{3}){1,2}$', "once")))
      digits = reshape (value(2:end), [], 3).';
      value = hex2dec (digits).' / (16 ^ columns (digits) - 1);
      return;
    elseif (any (strcmp (value, {"none", "auto", "flat", "interp", "texturemap"})))
      return;
    end
  end
  error ('set: invalid value for color property "%s"', name);
end

function value = label_text (value, splits_at_bar)
  if (isnumeric (value))
    value = label_text (num2cell (value(:)), false);
    if (isscalar (value) && ~splits_at_bar)
      value = value{1};
    end
  elseif (iscell (value))
    value = cellfun (@num2str, value, "UniformOutput", false);
  elseif (~ischar (value))
    error ("set: a label must be text or numbers");
  elseif (splits_at_bar && isrow (value) && any (value == "|"))
    value = ostrsplit (value, "|");
  end
end
