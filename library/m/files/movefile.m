% [ok, message, identifier] = movefile (source)
% [ok, message, identifier] = movefile (source, target)
% [ok, message, identifier] = movefile (source, target, "f")
%
% Move or rename files or folders, which a pattern or a cell array may name, by default into the
% current folder. With "f", a target that is protected is replaced without a question.
% If no result is asked for, a failure is an error.
function varargout = movefile (source, target = ".", force = "")
  if nargin < 1
    print_usage ();
  end
  command = merge (strcmp (force, "f"), {"mv", "-f"}, {"mv"});
  [outcome{1:3}] = transfer_files ("movefile", command, source, target, nargout > 0);
  varargout = outcome(1:nargout);
end
