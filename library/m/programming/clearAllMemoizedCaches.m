% clearAllMemoizedCaches ()
%
% Make every object from memoize forget its results.
function clearAllMemoizedCaches ()
  for known = memoized_functions ()
    clearCache (known{1});
  end
end
