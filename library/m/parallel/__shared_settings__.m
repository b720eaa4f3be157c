% settings = __shared_settings__ ()
% settings = __shared_settings__ (settings)
%
% Read or restore the settings that the workers of parfor take from their caller.
function settings = __shared_settings__ (settings)
  plain = {"output_precision", "struct_levels_to_print", "print_struct_array_contents", ...
           "print_empty_dimensions", "split_long_rows", "fixed_point_format", "silent_functions", ...
           "max_recursion_depth", "svd_driver", "save_default_options", "save_precision", ...
           "confirm_recursive_rmdir", "parfor_side_effects"};
  if (nargin == 1)
    [style, warnings, values] = settings{:};
    format (style{:});
    warning (warnings);
    for k = 1:numel (plain)
      feval (plain{k}, values{k});
    end
  end
  [style{1:3}] = format ();
  warnings = [warning(), warning("query", "backtrace"), warning("query", "quiet")];
  settings = {style, warnings, cellfun(@feval, plain, "UniformOutput", false)};
end
