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
    FunctionName = "";
    CaseSensitive = false;
    KeepUnmatched = false;
    PartialMatching = true;
    StructExpand = true;
  end

  properties (SetAccess = protected)
    Parameters = {};
    Results = struct ();
    Unmatched = struct ();
    UsingDefaults = {};
  end

  % One element for each declared argument, in order.
  properties (Access = private)
    names = {};
    kinds = {};
    defaults = {};
    validators = {};
  end

  methods
    function addRequired (this, name, validator)
      if (nargin < 2)
        print_usage ();
      elseif (nargin < 3)
        validator = [];
      end
      if (~all (strcmp (this.kinds, "required")))
        error ("inputParser.addRequired: Required arguments must come before all others");
      end
      declare (this, "addRequired", "required", name, [], validator);
    end

    function addOptional (this, name, default, validator)
      if (nargin < 3)
        print_usage ();
      elseif (nargin < 4)
        validator = [];
      end
      if (any (is_named (this)))
        error ("inputParser.addOptional: Optional arguments must come before Parameter or Switch");
      end
      declare (this, "addOptional", "optional", name, default, validator);
    end

    function addParameter (this, name, default, varargin)
      if (nargin < 3 || nargin > 6)
        print_usage ();
      end
      validator = [];
      if (mod (numel (varargin), 2) == 1)
        validator = varargin{1};
        varargin(1) = [];
      end
      if (~isempty (varargin) && ~strcmpi (varargin{1}, "PartialMatchPriority"))
        error ("inputParser.addParameter: the only option is PartialMatchPriority");
      end
      declare (this, "addParameter", "parameter", name, default, validator);
    end

    function addParamValue (this, varargin)
      addParameter (this, varargin{:});
    end

    function addSwitch (this, name)
      if (nargin ~= 2)
        print_usage ();
      end
      declare (this, "addSwitch", "switch", name, false, []);
    end

    function parse (this, varargin)
      values = this.defaults;
      given = false (size (values));
      count = positional_count (this, varargin);
      values(1:count) = varargin(1:count);
      given(1:count) = true;

      unmatched = struct ();
      rest = varargin(count+1:end);
      while (~isempty (rest))
        name = rest{1};
        if (this.StructExpand && isstruct (name) && isscalar (name))
          rest = [namedargs2cell(name), rest(2:end)];
          continue;
        elseif (~ischar (name))
          complain (this, "Parameter or Switch name must be a string");
        end
        k = named_candidates (this, name);
        if (numel (k) > 1)
          complain (this, "argument '%s' matches more than one parameter: %s", name,
                    strjoin (this.names(k), ", "));
        elseif (isempty (k) && ~this.KeepUnmatched)
          complain (this, "argument '%s' is not a declared parameter or switch", name);
        elseif (~isempty (k) && strcmp (this.kinds{k}, "switch"))
          values{k} = given(k) = true;
          rest(1) = [];
          continue;
        elseif (numel (rest) < 2)
          complain (this, "no value for parameter '%s'", name);
        elseif (isempty (k))
          unmatched.(name) = rest{2};
        else
          require_valid (this, k, rest{2});
          values(k) = rest(2);
          given(k) = true;
        end
        rest(1:2) = [];
      end

      [sorted, order] = sort (this.names);
      this.Results = cell2struct (values(order)(:), sorted(:), 1);
      this.Unmatched = unmatched;
      this.UsingDefaults = {};
      if (~all (given))
        this.UsingDefaults = this.names(~given);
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
      elseif (any (strcmp (name, this.names) | (~this.CaseSensitive & strcmpi (name, this.names))))
        error ("inputParser.%s: argname '%s' has already been declared", method, name);
      end
      this.names{end+1} = name;
      this.kinds{end+1} = kind;
      this.defaults{end+1} = default;
      this.validators{end+1} = validator;
      this.Parameters = sort (this.names);
    end

    function tf = is_named (this)
      tf = strcmp (this.kinds, "parameter") | strcmp (this.kinds, "switch");
    end

    % How many of the arguments are Required or Optional ones.  They are validated here.
    function count = positional_count (this, args)
      count = nnz (strcmp (this.kinds, "required"));
      if (numel (args) < count)
        complain (this, "not enough input arguments");
      end
      for k = 1:count
        require_valid (this, k, args{k});
      end
      for k = count+1:min (numel (args), nnz (~is_named (this)))
        value = args{k};
        if (ischar (value) && starts_named (this, value, numel (args) - k))
          return;
        elseif (~is_valid (this, k, value))
          if (ischar (value) || (this.StructExpand && isstruct (value) && isscalar (value)))
            return;
          end
          require_valid (this, k, value);
        end
        count = k;
      end
    end

    function tf = starts_named (this, word, following)
      k = named_candidates (this, word);
      tf = isscalar (k) && (following > 0 || strcmp (this.kinds{k}, "switch"));
    end

    % The parameters and switches that a name may stand for.
    function k = named_candidates (this, name)
      if (this.CaseSensitive)
        begins = strncmp (name, this.names, max (numel (name), 1));
      else
        begins = strncmpi (name, this.names, max (numel (name), 1));
      end
      begins = begins & is_named (this);
      k = find (begins & cellfun ("numel", this.names) == numel (name), 1);
      if (isempty (k) && this.PartialMatching)
        k = find (begins);
      end
    end

    % A validator such as validateattributes returns nothing, so its result is taken
    % from ans.
    function [tf, reason] = is_valid (this, k, value)
      validator = this.validators{k};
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

    function require_valid (this, k, value)
      [valid, reason] = is_valid (this, k, value);
      if (~valid)
        validator = this.validators{k};
        if (is_function_handle (validator))
          validator = func2str (validator);
        end
        complain (this, "failed validation of '%s'.  Checked with \"%s\"%s", this.names{k},
                  validator, reason);
      end
    end

    function complain (this, template, varargin)
      if (isempty (this.FunctionName))
        error (template, varargin{:});
      end
      error (["%s: ", template], this.FunctionName, varargin{:});
    end
  end
end
