% choice = menu (title, option, ...)
% choice = menu (title, options)
%
% List numbered options and return the number that the user types, or 0 for none.
function choice = menu (title, varargin)
  if (nargin < 2)
    print_usage ();
  elseif (~ischar (title))
    error ("menu: TITLE must be a string");
  elseif (nargin == 2 && iscell (varargin{1}))
    varargin = varargin{1};
  end
  if (~iscellstr (varargin))
    error ("menu: the options must be strings");
  end
  printf ("%s\n", title);
  for k = 1:numel (varargin)
    printf ("  [%2d] %s\n", k, varargin{k});
  end
  choice = str2double (input ("\nSelect a number: ", "s"));
  if (~any (choice == 1:numel (varargin)))
    choice = 0;
  end
end
