function [result_class, varargout] = common_arguments (caller, varargin)
  % [result_class, a, b, ...] = common_arguments (caller, a, b, ...)
  %
  % Expand real arguments to one size and convert them to double. result_class
  % is single if any of them was.

  result_class = "double";
  shape = [1, 1];
  for k = 1:numel (varargin)
    value = varargin{k};
    if (! isreal (value) || ischar (value))
      error ("%s: all inputs must be real", caller);
    elseif (isa (value, "single"))
      result_class = "single";
    end
    if (! isscalar (value))
      if (prod (shape) != 1 && ! isequal (shape, size (value)))
        error ("%s: inputs must be of common size or scalars", caller);
      end
      shape = size (value);
    end
  end
  for k = 1:numel (varargin)
    varargout{k} = full (double (varargin{k}));
    if (isscalar (varargin{k}) && prod (shape) != 1)
      varargout{k} = repmat (varargout{k}, shape);
    end
  end
end
