% p = inputParser ()
%
% A parser for the arguments of a function.  Declare them in order with
%
%   p.addRequired (name, validator)
%   p.addOptional (name, default, validator)
%   p.addParameter (name, default, validator)
%   p.addSwitch (name)
%
% then call p.parse (varargin{:}) and read p.Results, p.UsingDefaults and p.Unmatched.
% A validator is optional; it rejects a value by returning false or raising an error.
% FunctionName, CaseSensitive, KeepUnmatched, PartialMatching and StructExpand are
% properties that may be set.
classdef inputParser < handle
  properties
    CaseSensitive = false;
    FunctionName = "";
    KeepUnmatched = false;
    PartialMatching = true;
    StructExpand = true;
  end

  properties (Dependent, SetAccess = protected)
    Parameters
  end

  properties (SetAccess = protected)
    Results = struct ();
    Unmatched = struct ();
    UsingDefaults = {};
  end

  % One element for each declared argument, in order.
  properties (Access = private)
    declared = struct ("name", {}, "kind", {}, "default", {}, "validator", {});
  end

  methods
    function names = get.Parameters (this)
      names = {};
      if (~isempty (this.declared))
        names = sort ({this.declared.name});
      end
    end

    function addRequired (this, name, validator)
      if (nargin < 2)
        print_usage ();
      elseif (nargin < 3)
        validator = [];
      end
      if (~all (strcmp ({this.declared.kind}, "required")))
        error ("inputParser.addRequired: Required arguments must come before all others");
      end
      this.declare ("addRequired", "required", name, [], validator);
    end

    function addOptional (this, name, default, validator)
      if (nargin < 3)
        print_usage ();
      elseif (nargin < 4)
        validator = [];
      end
      if (any (is_named ({this.declared.kind})))
        error ("inputParser.addOptional: Optional arguments must come before Parameter or Switch");
      end
      this.declare ("addOptional", "optional", name, default, validator);
    end

    function addParameter (this, name, default, varargin)
      if (nargin < 3 || nargin > 6)
        print_usage ();
      end
      validator = [];
      if (mod (nargin, 2) == 0)
        validator = varargin{1};
      end
      if (nargin > 4 && ~strcmpi (varargin{end-1}, "PartialMatchPriority"))
        error ("inputParser.addParameter: the only option is PartialMatchPriority");
      end
      this.declare ("addParameter", "parameter", name, default, validator);
    end

    function addParamValue (this, varargin)
      this.addParameter (varargin{:});
    end

    function addSwitch (this, name)
      if (nargin ~= 2)
        print_usage ();
      end
      this.declare ("addSwitch", "switch", name, false, []);
    end

    function parse (this, varargin)
      declared = this.declared;
      names = {declared.name};
      values = {declared.default};
      given = false (size (names));
      count = positional_count (this, declared, varargin);
      for k = 1:count
        values{k} = varargin{k};
        given(k) = true;
      end

      unmatched = struct ();
      next = count + 1;
      while (next <= numel (varargin))
        name = varargin{next};
        if (isstruct (name) && isscalar (name) && this.StructExpand)
          varargin = [namedargs2cell(name), varargin(next+1:end)];
          next = 1;
          continue;
        elseif (~ischar (name))
          complain (this, "Parameter or Switch name must be a string");
        end
        k = named_candidates (this, declared, name);
        if (numel (k) > 1)
          complain (this, "argument '%s' matches more than one parameter: %s", name,
                    strjoin (names(k), ", "));
        elseif (isempty (k) && ~this.KeepUnmatched)
          complain (this, "argument '%s' is not a declared parameter or switch", name);
        elseif (~isempty (k) && strcmp (declared(k).kind, "switch"))
          values{k} = given(k) = true;
          next += 1;
          continue;
        elseif (next == numel (varargin))
          complain (this, "no value for parameter '%s'", name);
        elseif (isempty (k))
          unmatched.(name) = varargin{next+1};
        else
          require_valid (this, declared(k), varargin{next+1});
          values{k} = varargin{next+1};
          given(k) = true;
        end
        next += 2;
      end

      [sorted, order] = sort (names);
      this.Results = cell2struct (values(order)(:), sorted(:), 1);
      this.Unmatched = unmatched;
      if (all (given))
        this.UsingDefaults = {};
      else
        this.UsingDefaults = names(~given);
      end
    end

    function disp (this)
      printf ("inputParser object with properties:\n\n");
      printf ("   FunctionName    : \"%s\"\n", this.FunctionName);
      for name = {"CaseSensitive", "KeepUnmatched", "PartialMatching", "StructExpand"}
        printf ("   %-15s : %s\n", name{1}, merge (logical (this.(name{1})), "true", "false"));
      end
      printf ("\nDefined parameters:\n\n   {%s}\n", strjoin (this.Parameters, ", "));
    end
  end

  methods (Access = private)
    function declare (this, method, kind, name, default, validator)
      if (~isvarname (name))
        error ("inputParser.%s: NAME is an invalid identifier", method);
      end
      declared = this.declared;
      names = {declared.name};
      if (any (strcmpi (name, names)) && (~this.CaseSensitive || any (strcmp (name, names))))
        error ("inputParser.%s: argname '%s' has already been declared", method, name);
      end
      this.declared = [declared, struct("name", name, "kind", kind, "default", {default},
                                        "validator", {validator})];
    end
  end
end

function tf = is_named (kinds)
  tf = strcmp (kinds, "parameter") | strcmp (kinds, "switch");
end

% How many of the arguments are Required or Optional ones.  They are validated here.
function count = positional_count (parser, declared, args)
  count = nnz (strcmp ({declared.kind}, "required"));
  if (numel (args) < count)
    complain (parser, "not enough input arguments");
  end
  for k = 1:count
    require_valid (parser, declared(k), args{k});
  end
  for k = count+1:min (numel (args), numel (declared))
    value = args{k};
    if (is_named (declared(k).kind)
        || (ischar (value) && starts_named (parser, declared, value, numel (args) - k)))
      return;
    elseif (~is_valid (declared(k).validator, value))
      if (ischar (value) || (isstruct (value) && isscalar (value) && parser.StructExpand))
        return;
      end
      require_valid (parser, declared(k), value);
    end
    count = k;
  end
end

function tf = starts_named (parser, declared, word, following)
  k = named_candidates (parser, declared, word);
  tf = isscalar (k) && (following > 0 || strcmp (declared(k).kind, "switch"));
end

% The parameters and switches that a name may stand for.
function k = named_candidates (parser, declared, name)
  names = {declared.name};
  k = find (strcmp (name, names), 1);
  if (~isempty (k) && is_named (declared(k).kind))
    return;
  elseif (parser.CaseSensitive)
    begins = strncmp (name, names, max (numel (name), 1));
  else
    begins = strncmpi (name, names, max (numel (name), 1));
  end
  begins = begins & is_named ({declared.kind});
  k = find (begins & cellfun ("numel", names) == numel (name), 1);
  if (isempty (k) && parser.PartialMatching)
    k = find (begins);
  end
end

% A validator such as validateattributes returns nothing, so its result is taken
% from ans.
function [tf, reason] = is_valid (validator, value)
  ans = true;
  reason = "";
  try
    if (~isempty (validator))
      feval (validator, value);
    end
    tf = ~(islogical (ans) || isnumeric (ans)) || all (ans(:));
  catch problem
    tf = false;
    reason = [": ", problem.message];
  end
end

function require_valid (parser, argument, value)
  validator = argument.validator;
  [valid, reason] = is_valid (validator, value);
  if (~valid)
    if (is_function_handle (validator))
      validator = func2str (validator);
    end
    complain (parser, "failed validation of '%s'.  Checked with \"%s\"%s", argument.name,
              validator, reason);
  end
end

function complain (parser, template, varargin)
  if (isempty (parser.FunctionName))
    error (template, varargin{:});
  end
  error (["%s: ", template], parser.FunctionName, varargin{:});
end
