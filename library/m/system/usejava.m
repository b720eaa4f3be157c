% tf = usejava (feature)
%
% Whether "jvm", "awt", "swing" or "desktop" is available.  Ottava has no Java.
function tf = usejava (feature)
  if (nargin < 1 || ~ischar (feature))
    print_usage ();
  elseif (~any (strcmp (feature, {"awt", "desktop", "jvm", "swing"})))
    error ("usejava: unrecognized feature '%s'", feature);
  end
  tf = false;
end
