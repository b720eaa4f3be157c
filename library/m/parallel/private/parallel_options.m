% Take the options of parcellfun and pararrayfun off the end of their arguments.
function [arrays, options] = parallel_options (caller, arrays)
  options = struct ("uniformoutput", true, "errorhandler", [], "verboselevel", 1, ...
                    "chunksperproc", 0, "cumfunc", [], "vectorized", false);
  while (numel (arrays) > 2 && ischar (arrays{end-1}))
    name = lower (arrays{end-1});
    if (! isfield (options, name))
      error ("%s: unknown option '%s'", caller, arrays{end-1});
    end
    options.(name) = arrays{end};
    arrays(end-1:end) = [];
  end
end
