% message = nargchk (least, most, count)
% problem = nargchk (least, most, count, "struct")
%
% Say what is wrong with an argument count, as text or as a struct for error.  The
% result is empty if the count is in range.
function problem = nargchk (least, most, count, form)
  if (nargin < 3)
    print_usage ();
  elseif (least > most)
    error ("nargchk: MINARGS must be <= MAXARGS");
  elseif (nargin < 4)
    form = "string";
  elseif (~any (strcmpi (form, {"string", "struct"})))
    error ('nargchk: the output type must be "string" or "struct"');
  end
  problem = struct ("message", {"not enough input arguments"; "too many input arguments"},
                    "identifier",
                    {"Octave:nargchk:not-enough-inputs"; "Octave:nargchk:too-many-inputs"});
  problem = problem([count < least; count > most]);
  if (strcmpi (form, "string"))
    problem = ["", problem.message];
  end
end
