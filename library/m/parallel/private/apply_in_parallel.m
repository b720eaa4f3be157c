% The outputs of parcellfun, in a cell array.
function outputs = apply_in_parallel (caller, workers, f, cells, options, wanted)
  if (! (isnumeric (workers) && isscalar (workers) && workers >= 1))
    error ("%s: the number of workers must be a positive scalar", caller);
  end
  if (ischar (f))
    f = str2func (f);
  end
  shape = common_shape (caller, cells);
  count = prod (shape);
  inputs = cell (numel (cells), count);
  for k = 1:numel (cells)
    inputs(k, :) = cells{k}(:);
  end
  handler = options.errorhandler;
  results = cell (1, count);
  if (options.verboselevel > 0)
    __parfor_progress__ (caller);
  end
  parfor (k = 1:count, workers)
    results{k} = call_one (f, inputs(:, k), wanted, handler, k);
  end

  given = cellfun ("numel", results);
  outputs = cell (1, min ([max(wanted, 1), given]));
  for k = 1:numel (outputs)
    values = reshape (cellfun (@(each) each{k}, results, "UniformOutput", false), shape);
    if (! isempty (options.cumfunc) && count > 0)
      outputs{k} = values{1};
      for next = 2:count
        outputs{k} = options.cumfunc (outputs{k}, values{next});
      end
    else
      outputs{k} = cellfun (@(value) value, values, "UniformOutput", options.uniformoutput);
    end
  end
end

function results = call_one (f, inputs, wanted, handler, index)
  results = cell (1, wanted);
  try
    [results{1:wanted}] = f (inputs{:});
  catch failure
    if (isempty (handler))
      rethrow (failure);
    end
    report = struct ("identifier", failure.identifier, "message", failure.message, "index", index);
    [results{1:wanted}] = handler (report, inputs{:});
  end
end
