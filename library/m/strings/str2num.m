% [x, succeeded] = str2num (text)
%
% Evaluate the rows of TEXT as the rows of a matrix, giving [] if that fails.
% Any code in TEXT is run, so use str2double for text that you do not trust.
function [x, succeeded] = str2num (text)
  if (nargin < 1)
    print_usage ();
  elseif (~ischar (text))
    error ("str2num: S must be a string or a char matrix");
  end
  text(:, end + 1) = ";";
  try
    x = evaluated (["[", text.'(:).', "]"]);
    succeeded = true;
  catch
    x = [];
    succeeded = false;
  end
end

% In a workspace whose only variable is one that the text is unlikely to name.
function varargout = evaluated (varargin)
  varargout = {eval(varargin{1})};
end
