% extension = mexext ()
%
% The file name extension of compiled MEX functions, which Ottava cannot load.
function extension = mexext ()
  extension = "mex";
end
