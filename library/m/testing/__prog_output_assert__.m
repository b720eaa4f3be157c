% tf = __prog_output_assert__ (expected)
%
% Whether the text kept by __printf_assert__, apart from a final newline, is the
% expected one.  The kept text is then dropped.
function tf = __prog_output_assert__ (expected)
  global _assert_printf;
  printed = regexprep (char (_assert_printf), '\n$', "");
  tf = strcmp (printed, expected) || (isempty (printed) && isempty (expected));
  _assert_printf = "";
end
