% [t, x, ...] = formula_curve (call, domain)
%
% Sample each function of one variable from formula_arguments.  domain is the default.
function [t, varargout] = formula_curve (call, domain)
  domain = [call.domain, domain];
  t = linspace (domain(1), domain(2), [call.n, 500](1));
  varargout = cellfun (@(f) formula_samples (f, t), call.functions, "UniformOutput", false);
end
