% h = gcf ()
%
% The current figure, which is created if there is none.
function h = gcf ()
  h = objects ()(0).currentfigure;
  if (isempty (h))
    h = figure ();
  end
end
