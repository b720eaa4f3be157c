% [output, status] = python (script, argument, ...)
%
% Run a Python script, which may be anywhere on the load path, and give what it prints.
% The environment variable PYTHON names the interpreter, by default python3.
function [output, status] = python (script, varargin)
  if nargin < 1
    print_usage ();
  end
  interpreter = merge (isempty (getenv ("PYTHON")), "python3", getenv ("PYTHON"));
  [output, status] = run_script ("python", interpreter, script, varargin);
end
