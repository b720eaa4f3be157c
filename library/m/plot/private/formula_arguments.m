% call = formula_arguments (caller, args, counts)
%
% Read what ezplot and its kin take.  counts lists how many formulas there may be.  The result has
%
%   ax          the axes, or [] for the current ones
%   functions   a handle for each formula, and texts, the way to write it in a title
%   variables   the names of their arguments
%   domain, n   the limits and the number of points, or []
%   flags       the words "circ" and "animate", where given
function call = formula_arguments (caller, args, counts)
  [call.ax, args] = __plt_get_axis_arg__ (caller, args{:});
  is_flag = strcmp (args, "circ") | strcmp (args, "animate");
  is_number = cellfun ("isnumeric", args);
  formulas = args(~is_flag & ~is_number);
  if (~any (numel (formulas) == counts))
    error ("Octave:invalid-fun-call", "Invalid call to %s: it cannot take %d functions", caller,
           numel (formulas));
  end
  call.flags = args(is_flag);
  call.domain = call.n = [];
  for given = args(is_number)
    if (isscalar (given{1}))
      call.n = given{1};
    elseif (any (numel (given{1}) == [0, 2, 4]))
      call.domain = double (given{1}(:).');
    else
      error ("%s: the domain must have two or four elements", caller);
    end
  end

  % Written formulas share their variables, so that one of them may leave a variable out.
  formulas = cellfun (@(f) handle_or_text (caller, f), formulas, "UniformOutput", false);
  is_text = cellfun ("ischar", formulas);
  names = symvar (strjoin (formulas(is_text), "+")).';
  if (isempty (names))
    names = {"x"};
  end
  call.texts = formulas;
  for k = find (is_text)
    formulas{k} = str2func (sprintf ("@(%s) %s", strjoin (names, ", "),
                                     regexprep (formulas{k}, '\.?([*/^])', '.$1')));
  end
  for k = find (~is_text)
    [call.texts{k}, own_names] = described (formulas{k});
    if (numel (own_names) >= numel (names))
      names = own_names;
    end
  end
  call.texts = regexprep (call.texts, {'\s*\.?([/^])\s*', '\s*\.?\*\s*'}, {"$1", " "});
  call.functions = formulas;
  call.variables = names;
end

function f = handle_or_text (caller, f)
  if (isa (f, "inline"))
    f = str2func (sprintf ("@(%s) %s", strjoin (argnames (f).', ", "), formula (vectorize (f))));
  elseif (ischar (f) && isvarname (f) && isempty (regexp (f, '^(.|pi|theta)$', "once"))
          && any (exist (f) == [2, 5, 103]))
    f = str2func (f);
  elseif (~ischar (f) && ~is_function_handle (f))
    error ("%s: a function must be a string or a function handle", caller);
  end
end

function [text, names] = described (f)
  text = func2str (f);
  names = {"x"};
  if (text(1) == "@")
    [head, text] = strtok (text, ")");
    text = strtrim (text(2:end));
    names = regexp (head, '\w+|~', "match");
  elseif (exist (text) ~= 5 && nargin (f) == 2)
    names = {"x", "y"};
  end
end
