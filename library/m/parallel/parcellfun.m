% [a, ...] = parcellfun (workers, f, c, ...)
% [a, ...] = parcellfun (..., option, value, ...)
%
% Call F on the contents of each cell, as cellfun does, on up to WORKERS workers of parfor.
%
% "UniformOutput" and "ErrorHandler" are as in cellfun. "VerboseLevel" 0 hides the progress bar that
% a terminal otherwise shows. "CumFunc" names a function of two results, and folds them all into one
% from the first to the last. "ChunksPerProc" is accepted, but the work is always balanced as it goes.
function varargout = parcellfun (workers, f, varargin)
  if (nargin < 3)
    print_usage ();
  end
  [cells, options] = parallel_options ("parcellfun", varargin);
  if (! all (cellfun (@iscell, cells)))
    error ("parcellfun: all non-option arguments except the first two must be cell arrays");
  end
  varargout = apply_in_parallel ("parcellfun", workers, f, cells, options, nargout);
end
