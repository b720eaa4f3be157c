% h = formula_surface (caller, args)
%
% Draw ezsurf or one of its kin, with the function whose name follows "ez".
function h = formula_surface (caller, args)
  is_flat = startsWith (caller, "ezcontour");
  call = formula_arguments (caller, args, merge (is_flat, 1, [1, 3]));
  [x, y, z] = formula_grid (caller, call);
  ax = newplot (call.ax);
  if (is_flat)
    [~, h] = feval (caller(3:end), ax, x, y, z);
  else
    h = feval (caller(3:end), ax, x, y, z);
  end
  if (isscalar (call.functions))
    axis (ax, [min(x(:)), max(x(:)), min(y(:)), max(y(:))]);
  end
  formula_labels (ax, call);
end
