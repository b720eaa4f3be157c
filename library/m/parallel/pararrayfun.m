% [b, ...] = pararrayfun (workers, f, a, ...)
% [b, ...] = pararrayfun (..., option, value, ...)
%
% Call F on each element of the arrays, as arrayfun does, on up to WORKERS workers of parfor.
%
% The options are those of parcellfun. With "Vectorized" true, F gets rows of elements and gives a
% result for each: "ChunksPerProc" rows for each worker.
function varargout = pararrayfun (workers, f, varargin)
  if (nargin < 3)
    print_usage ();
  end
  [arrays, options] = parallel_options ("pararrayfun", varargin);
  if (! options.vectorized)
    cells = cellfun (@num2cell, arrays, "UniformOutput", false);
    varargout = apply_in_parallel ("pararrayfun", workers, f, cells, options, nargout);
    return;
  end
  shape = common_shape ("pararrayfun", arrays);
  count = prod (shape);
  chunks = max (1, min (count, workers * max (options.chunksperproc, 1)));
  lengths = diff (round (linspace (0, count, chunks + 1)));
  cells = num2cell (arrays);
  for k = find (! cellfun (@isscalar, arrays))
    cells{k} = mat2cell (arrays{k}(:).', 1, lengths);
  end
  options.uniformoutput = false;
  varargout = apply_in_parallel ("pararrayfun", workers, f, cells, options, nargout);
  if (isempty (options.cumfunc))
    varargout = cellfun (@(rows) reshape ([rows{:}], shape), varargout, "UniformOutput", false);
  end
end
