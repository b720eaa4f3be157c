% joined = cstrcat (s1, s2, ...)
%
% Join char arrays side by side, keeping their trailing spaces.
function joined = cstrcat (varargin)
  if (~iscellstr (varargin))
    error ("cstrcat: arguments must be character strings");
  end
  joined = horzcat ("", varargin{:});
end
