% f = inline (expression)
% f = inline (expression, name, ...)
% f = inline (expression, n)
%
% An object that is called like a function.  Its arguments are the given names; or x
% and P1 to Pn; or the variables of the expression in alphabetical order.
% Obsolete: use an anonymous function.
function f = inline (expression, varargin)
  persistent warned = false;
  if (~warned)
    warned = true;
    warning ("Octave:legacy-function", "inline is obsolete; use anonymous functions instead\n");
  end
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (expression))
    error ("inline: EXPR must be a string");
  elseif (nargin == 1)
    names = symvar (expression);
    if (isempty (names))
      names = {"x"};
    end
  elseif (iscellstr (varargin))
    names = varargin(:);
  elseif (nargin == 2 && isscalar (varargin{1}) && isindex (varargin{1} + 1))
    names = [{"x"}; arrayfun(@(k) sprintf ("P%d", k), (1:varargin{1}).', "UniformOutput", false)];
  else
    error ("inline: the arguments must be names, or a non-negative integer");
  end
  fields.expr = expression;
  fields.args = names;
  fields.fh = str2func (sprintf ("@(%s) %s", strjoin (names.', ", "), expression));
  f = class (fields, "inline");
end
