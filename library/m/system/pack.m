% pack ()
%
% Accepted for compatibility.  Memory is freed as soon as it is unused, so there is
% nothing to do.
function pack ()
end
