% reject (name, requirement, holds)
%
% Raise the error of a mustBe function.  holds says which elements were acceptable.
function reject (name, requirement, holds)
  if (isempty (name))
    name = "input";
  end
  detail = "";
  if (nargin > 2)
    detail = sprintf ("; found %d elements that were not, the first at index %d", nnz (~holds),
                      find (~holds, 1));
  end
  error ("%s must %s%s", name, requirement, detail);
end
