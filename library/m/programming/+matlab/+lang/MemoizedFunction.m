% cached = matlab.lang.MemoizedFunction (fcn)
%
% The class of the objects that memoize returns.  Calling one reuses the result of an
% earlier call with equal arguments.  Set Enabled or CacheSize to control that; the
% methods are clearCache and stats.
classdef MemoizedFunction < handle
  properties (SetAccess = private)
    Function;
  end

  properties
    Enabled = true;
    CacheSize = 10;
  end

  properties (Access = private)
    Cache;
  end

  methods
    function this = MemoizedFunction (fcn)
      if (nargin < 1)
        print_usage ();
      end
      this.Function = fcn;
      clearCache (this);
    end

    function clearCache (this)
      this.Cache = struct ("Inputs", {{}}, "Nargout", [], "Outputs", {{}}, "HitCount", [],
                           "TotalHits", 0, "TotalMisses", 0);
    end

    function s = stats (this)
      cache = this.Cache;
      [hits, k] = max (cache.HitCount);
      s.Cache = cache;
      s.MostHitCachedInput = struct ("Hits", hits, "Input", {[cache.Inputs{k}]});
      s.CacheHitRatePercent = 100 * cache.TotalHits / max (cache.TotalHits + cache.TotalMisses, 1);
      s.CacheOccupancyPercent = 100 * numel (cache.Inputs) / this.CacheSize;
    end

    function varargout = subsref (this, index)
      rest = index(2:end);
      if (strcmp (index(1).type, "()"))
        varargout = call (this, index(1).subs, nargout);
      elseif (~strcmp (index(1).type, "."))
        error ("MemoizedFunction: '{' indexing is not supported");
      elseif (any (strcmp (index(1).subs, {"Function", "Enabled", "CacheSize"})))
        varargout = {this.(index(1).subs)};
      elseif (strcmp (index(1).subs, "stats"))
        varargout = {stats(this)};
        if (~isempty (rest) && strcmp (rest(1).type, "()"))
          rest(1) = [];
        end
      elseif (strcmp (index(1).subs, "clearCache"))
        clearCache (this);
        rest = [];
      else
        error ("MemoizedFunction: unknown property '%s'", index(1).subs);
      end
      if (~isempty (rest))
        varargout = {subsref(varargout{1}, rest)};
      end
    end
  end

  methods (Access = private)
    function outputs = call (this, inputs, count)
      known = this.Cache.Inputs;
      for k = 1:numel (known) * this.Enabled
        if (this.Cache.Nargout(k) == count && isequaln (known{k}, inputs))
          this.Cache.HitCount(k) += 1;
          this.Cache.TotalHits += 1;
          outputs = this.Cache.Outputs{k};
          return;
        end
      end
      outputs = cell (1, count);
      [outputs{:}] = feval (this.Function, inputs{:});
      if (this.Enabled)
        remember (this, inputs, count, outputs);
      end
    end

    function remember (this, inputs, count, outputs)
      cache = this.Cache;
      kept = max (numel (cache.Inputs) - this.CacheSize + 2, 1):numel (cache.Inputs);
      cache.Inputs = [cache.Inputs(kept), {inputs}];
      cache.Nargout = [cache.Nargout(kept), count];
      cache.Outputs = [cache.Outputs(kept), {outputs}];
      cache.HitCount = [cache.HitCount(kept), 0];
      cache.TotalMisses += 1;
      this.Cache = cache;
    end
  end
end
