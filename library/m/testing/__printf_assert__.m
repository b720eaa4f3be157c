% __printf_assert__ (template, ...)
%
% Format like printf, but keep the text for __prog_output_assert__ to check.
function __printf_assert__ (varargin)
  global _assert_printf;
  _assert_printf = [char(_assert_printf), sprintf(varargin{:})];
end
