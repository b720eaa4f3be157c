% Command syntax.
1;
function words (varargin)
  printf ("<%s>", varargin{:});
  printf ("\n");
end

words one two
words -flag ../folder/*.m
words 'in quotes' "tab\there" mi'x e'd
words f(1, 2) [3 4], words after;
words continued ...
  here % not this
if true, words inside, end
pi -1
