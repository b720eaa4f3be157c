% Test blocks of every kind, some of which are meant to fail.
%!shared total
%! total = 1;
%!function y = tripled (x)
%!  y = 3 * x;
%!endfunction
%!test
%! total = tripled (total);
%!assert (total, 3)
%!fail ("tripled ()", "undefined")
%!error <no good> error ("this is no good")
%!error id=sample:bad error ("sample:bad", "text")
%!warning <mind> warning ("mind the gap");
%!testif HAVE_ZLIB
%! assert (true);
%!test <12> assert (true);
%!# These do not pass.
%!assert (total, 4)
%!error <other> error ("this")
%!warning total;
%!xtest error ("known");
%!test <13> error ("reported");
%!test <*14> error ("back again");
%!testif HAVE_TELEPATHY
%! error ("skipped");
%!testif ; 1 > 2
%! error ("skipped");
%!demo
%! disp (1)
