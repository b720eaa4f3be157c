% g = vectorize (f)
%
% Make the products, quotients and powers in an expression or an anonymous function
% work element by element.
function g = vectorize (f)
  if (nargin < 1)
    print_usage ();
  elseif (is_function_handle (f))
    g = str2func (vectorize (func2str (f)));
  elseif (ischar (f))
    g = regexprep (f, '\.?(\*\*|[*/\\^])', ".$1");
  else
    error ("vectorize: FCN must be a string or an anonymous function");
  end
end
