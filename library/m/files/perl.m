% [output, status] = perl (script, argument, ...)
%
% Run a Perl script, which may be anywhere on the load path, and give what it prints.
function [output, status] = perl (script, varargin)
  if nargin < 1
    print_usage ();
  end
  [output, status] = run_script ("perl", "perl", script, varargin);
end
