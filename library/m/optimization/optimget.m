function value = optimget (options, name, default)
  % value = optimget (options, name)
  % value = optimget (options, name, default)
  %
  % Read an option made by optimset. One that is not set gives default, or [].

  if (nargin < 2 || ! (isstruct (options) && ischar (name)))
    print_usage ();
  end
  name = option_name ("optimget", name);
  if (isfield (options, name) && ! isempty (options.(name)))
    value = options.(name);
  elseif (nargin > 2)
    value = default;
  else
    value = [];
  end
end
