% [type, name] = split_default (caller, given)
%
% The type and the property that a name such as "DefaultAxesFontSize" refers to.
function [type, name] = split_default (caller, given)
  types = "figure|axes|line|text|patch|surface|image|light|hggroup";
  parts = regexp (lower (given), ["^(?:default|factory)(", types, ")(.+)"], "tokens", "once");
  if (isempty (parts))
    error ("%s: invalid default property %s", caller, given);
  end
  type = parts{1};
  name = property_name (caller, factory_object (type), parts{2});
end
