% h = waitbar (fraction, message)
% waitbar (fraction, h, message)
%
% Show progress as a bar on the terminal, until close (h).  Nothing is written if the
% error stream is not a terminal.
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
  if (~isempty (varargin))
    state.message = strjoin (cellstr (varargin{1})(:).', " ");
  end
  text = sprintf ("[%-30s] %3d%% %s", repmat ("#", 1, floor (30 * fraction)),
                  floor (100 * fraction),
                  state.message);
  if (state.on_terminal && ~strcmp (text, state.shown))
    fprintf (stderr, "\r%s\033[K", text);
  end
  state.shown = text;
  setappdata (h(1), "__waitbar__", state);
  varargout = {h(1)}(1:nargout);
end

function h = new_bar ()
  current = get (0, "currentfigure");
  h = figure (1e6 + numel (allchild (0)), "tag", "waitbar", "handlevisibility", "off");
  set (0, "currentfigure", current);
  on_terminal = system ("test -t 2") == 0;
  setappdata (h, "__waitbar__", struct ("message", "", "shown", "", "on_terminal", on_terminal));
  if (on_terminal)
    set (h, "deletefcn", @(~, ~) fprintf (stderr, "\r\033[K"));
  end
end
