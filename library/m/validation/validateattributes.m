% validateattributes (a, classes, attributes)
% validateattributes (a, classes, attributes, position)
% validateattributes (a, classes, attributes, function_name, name, position)
%
% Raise an error unless a is of one of the classes and has all the attributes.  The
% last arguments only serve the message.  The attributes are 2d, 3d, binary, column,
% decreasing, diag, even, finite, increasing, integer, nondecreasing, nonempty,
% nonincreasing, nonnan, nonnegative, nonsparse, nonzero, odd, positive, real, row,
% scalar, square and vector; and, each followed by a value, <, <=, >, >=, ncols,
% ndims, nrows, numel and size (where NaN allows any length).
function validateattributes (a, classes, attributes, varargin)
  if (nargin < 3 || nargin > 6)
    print_usage ();
  elseif (~iscellstr (classes))
    error ("Octave:invalid-type", "validateattributes: CLASSES must be a cell array of strings");
  elseif (~iscell (attributes))
    error ("Octave:invalid-type", "validateattributes: ATTRIBUTES must be a cell array");
  end
  subject = describe_subject (varargin{:});
  if (~isempty (classes) && ~any (isa (a, classes)))
    error ("Octave:invalid-type", "%s must be of class:\n\n %s\n\nbut was of class %s", subject,
           sprintf (" %s", classes{:}), class (a));
  end

  k = 1;
  while (k <= numel (attributes))
    name = lower (attributes{k});
    if (any (strcmp (name, {"<", "<=", ">", ">=", "ncols", "ndims", "nrows", "numel", "size"})))
      k += 1;
      if (k > numel (attributes))
        error ("Octave:invalid-input-arg", 'validateattributes: "%s" needs a value', name);
      end
      check_against (a, name, attributes{k}, subject);
    elseif (~has_attribute (a, name))
      error (["Octave:expected-", name], "%s must be %s", subject, name);
    end
    k += 1;
  end
end

function subject = describe_subject (function_name, name, position)
  subject = "input";
  if (nargin == 0)
    return;
  elseif (nargin == 1 && is_position (function_name))
    subject = sprintf ("input %d", function_name);
    return;
  elseif (~ischar (function_name))
    error ("Octave:invalid-input-arg",
           "validateattributes: the fourth argument must be ARG_IDX or FUNC_NAME");
  end
  if (nargin > 1)
    if (~ischar (name))
      error ("Octave:invalid-type", "validateattributes: VAR_NAME must be a string");
    end
    subject = name;
  end
  if (nargin > 2)
    if (~is_position (position))
      error ("Octave:invalid-input-arg", "validateattributes: ARG_IDX must be a positive integer");
    end
    subject = sprintf ("%s (argument #%d)", subject, position);
  end
  if (~isempty (function_name))
    subject = [function_name, ": ", subject];
  end
end

function tf = is_position (x)
  tf = isnumeric (x) && isscalar (x) && isindex (x);
end

function tf = has_attribute (a, name)
  switch (name)
    case "2d",            tf = ndims (a) == 2;
    case "3d",            tf = ndims (a) <= 3;
    case "column",        tf = iscolumn (a);
    case "row",           tf = isrow (a);
    case "scalar",        tf = isscalar (a);
    case "vector",        tf = isvector (a);
    case "square",        tf = issquare (a);
    case "diag",          tf = (isnumeric (a) || islogical (a)) && isdiag (a);
    case "nonempty",      tf = ~isempty (a);
    case "nonsparse",     tf = ~issparse (a);
    case "real",          tf = isreal (a);
    case "binary",        tf = all (a(:) == 0 | a(:) == 1);
    case "even",          tf = all (mod (a(:), 2) == 0);
    case "odd",           tf = all (mod (a(:), 2) == 1);
    case "integer",       tf = all (a(:) == fix (a(:)));
    case "finite",        tf = all (isfinite (a(:)));
    case "nonnan",        tf = ~any (isnan (a(:)));
    case "nonnegative",   tf = ~any (a(:) < 0);
    case "nonzero",       tf = ~any (a(:) == 0);
    case "positive",      tf = ~any (a(:) <= 0);
    case "decreasing",    tf = is_ordered (a, @gt);
    case "increasing",    tf = is_ordered (a, @lt);
    case "nondecreasing", tf = is_ordered (a, @le);
    case "nonincreasing", tf = is_ordered (a, @ge);
    otherwise
      error ("Octave:invalid-input-arg", "validateattributes: unknown ATTRIBUTE %s", name);
  end
end

function tf = is_ordered (a, precedes)
  tf = ~any (isnan (a(:))) && all (precedes (a(1:end-1), a(2:end)));
end

function check_against (a, name, value, subject)
  switch (name)
    case "<"
      demand (a(:) < value, "expected-less", subject, "be less than %g", value);
    case "<="
      demand (a(:) <= value, "expected-less-equal", subject, "be less than or equal to %g", value);
    case ">"
      demand (a(:) > value, "expected-greater", subject, "be greater than %g", value);
    case ">="
      demand (a(:) >= value, "expected-greater-equal", subject, "be greater than or equal to %g",
              value);
    case "ncols"
      demand (columns (a) == value, "incorrect-numcols", subject, "have %d columns", value);
    case "nrows"
      demand (rows (a) == value, "incorrect-numrows", subject, "have %d rows", value);
    case "ndims"
      demand (ndims (a) == value, "incorrect-numdims", subject, "have %d dimensions", value);
    case "numel"
      demand (numel (a) == value, "incorrect-numel", subject, "have %d elements", value);
    case "size"
      wanted = value(:).';
      fits = (ndims (a) <= numel (wanted)
              && all (size (a, 1:numel (wanted)) == wanted | isnan (wanted)));
      demand (fits, "incorrect-size", subject, "be of size %s but was %s", size_text (value),
              size_text (size (a)));
  end
end

function demand (holds, id, subject, requirement, varargin)
  if (~all (holds(:)))
    error (["Octave:", id], ["%s must ", requirement], subject, varargin{:});
  end
end

function text = size_text (shape)
  text = strrep (sprintf ("%dx", shape)(1:end-1), "NaN", "N");
end
