% h = waitbar (fraction, message)
% waitbar (fraction, h, message)
%
% Show progress as a bar on the terminal, until close (h).  Nothing is written if the
% output is not a terminal.
function varargout = waitbar (fraction, varargin)
  if (nargin < 1 || ~(isnumeric (fraction) && isscalar (fraction) && fraction >= 0
                      && fraction <= 1))
    error ("waitbar: FRAC must be between 0 and 1");
  elseif (nargin > 1 && isnumeric (varargin{1}))
    h = varargin{1};
    varargin(1) = [];
  else
    h = findall (0, "-depth", 1, "tag", "waitbar");
    if (isempty (h) || nargout > 0)
      h = new_bar ();
    end
  end
  state = getappdata (h(1), "__waitbar__");
  if (isempty (state))
    error ("waitbar: H must be a handle to a waitbar object");
  elseif (mod (numel (varargin), 2) == 1)
    state.message = strjoin (cellstr (varargin{1})(:).', " ");
  end
  text = sprintf ("[%-30s] %3d%% %s", repmat ("#", 1, floor (30 * fraction)),
                  floor (100 * fraction), state.message);
  if (~strcmp (text, state.shown))
    __progress_line__ (text);
  end
  state.shown = text;
  setappdata (h(1), "__waitbar__", state);
  varargout = {h(1)}(1:nargout);
end

% Its number is one that no program is likely to choose for a figure.
function h = new_bar ()
  h = 1e6 + find (~ishghandle (1e6 + (1:numel (allchild (0)) + 1)), 1);
  __go_create__ ("figure", 0, {"tag", "waitbar", "handlevisibility", "off", "visible", "off", ...
                               "deletefcn", @(~, ~) __progress_line__("")}, h);
  setappdata (h, "__waitbar__", struct ("message", "", "shown", ""));
end
