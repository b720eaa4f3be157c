% tf = isstring (x)
%
% Whether X is an array of string objects. Like Octave, Ottava has none: text
% is held in char arrays, for which see ischar.
function tf = isstring (x)
  if (nargin < 1)
    print_usage ();
  end
  tf = isa (x, "string");
end
