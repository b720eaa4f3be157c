% labels = padded_labels (labels, count)
%
% Numbers, or a cell of numbers and strings, as a column of at least count strings.
function labels = padded_labels (labels, count)
  if (isnumeric (labels))
    labels = num2cell (labels);
  elseif (ischar (labels))
    labels = cellstr (labels);
  end
  labels = [cellfun(@num2str, labels(:), "UniformOutput", false); repmat({""}, count - numel (labels), 1)];
end
