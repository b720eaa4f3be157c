% folder = matlabroot ()
%
% The folder under which the runtime is installed.
function folder = matlabroot ()
  folder = OCTAVE_HOME ();
end
