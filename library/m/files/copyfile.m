% [ok, message, identifier] = copyfile (source, target)
% [ok, message, identifier] = copyfile (source, target, "f")
%
% Copy files or folders, which a pattern or a cell array may name. With "f", a target that is
% protected is replaced too. If no result is asked for, a failure is an error.
function varargout = copyfile (source, target, force = "")
  if nargin < 2
    print_usage ();
  end
  command = {"cp", merge(strcmp (force, "f"), "-Rf", "-R")};
  [outcome{1:3}] = transfer_files ("copyfile", command, source, target, nargout > 0);
  varargout = outcome(1:nargout);
end
