% result = open (file)
%
% Load the variables of a .mat file, open the figure of a .fig file, or edit a .m file.
function varargout = open (file)
  if (nargin < 1 || ~ischar (file))
    print_usage ();
  elseif (~isfile (file))
    error ("open: unable to find file %s", file);
  end
  [~, ~, extension] = fileparts (file);
  switch (lower (extension))
    case ".mat"
      if (nargout > 0)
        varargout = {load(file)};
      else
        for [value, name] = load (file)
          assignin ("base", name, value);
        end
      end
    case {".fig", ".ofig"}
      varargout = {openfig(file)}(1:nargout);
    case ".m"
      edit (file);
    otherwise
      error ("open: there is no program for files of type '%s'", extension);
  end
end
