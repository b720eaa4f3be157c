% h = log_errorbar (args, scales)
%
% Draw errorbar, and make the axes' properties that are named in scales logarithmic.
function h = log_errorbar (args, scales)
  h = errorbar (args{:});
  set (ancestor (h(1), "axes"), scales, repmat ({"log"}, size (scales)));
end
